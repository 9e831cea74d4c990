unit_tests += [
  'cli/commands',
  'cli/diff',
  'cli/docs',
  'cli/limits',
]
