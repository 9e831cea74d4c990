window_tests = [
  'marts',
  'uses',
  'botw-map',
  'botw-mods',
  'editing',
  'solarus-ini',
  'opening',
  'list',
  'problems',
  'accessibility',
]
