window_tests = [
  'editing',
  'opening',
]
