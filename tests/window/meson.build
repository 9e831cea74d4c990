window_tests = [
  'marts',
  'uses',
  'botw-map',
  'editing',
  'solarus-ini',
  'opening',
  'list',
  'problems',
  'accessibility',
]
