window_tests = [
  'marts',
  'uses',
  'editing',
  'solarus-ini',
  'opening',
  'list',
  'problems',
  'accessibility',
]
