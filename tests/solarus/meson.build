unit_tests += [
  'solarus/ini-check',
  'solarus/ini-corpus',
  'solarus/ini-edit',
  'solarus/play',
  'solarus/upgrade',
]
