unit_tests += [
  'cli/commands',
  'cli/docs',
  'cli/limits',
]
