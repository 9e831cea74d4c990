window_tests = [
  'editing',
  'solarus-ini',
  'opening',
]
