window_tests = [
  'editing',
]
