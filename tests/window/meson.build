window_tests = [
  'accessibility',
  'botw-map',
  'botw-mods',
  'editing',
  'list',
  'marts',
  'opening',
  'problems',
  'solarus-ini',
  'uses',
]
