window_tests = [
  'editing',
  'solarus-ini',
  'opening',
  'list',
  'problems',
  'accessibility',
]
