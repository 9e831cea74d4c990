unit_tests += [
  'solarus/ini-check',
  'solarus/ini-corpus',
  'solarus/ini-edit',
  'solarus/play',
  'solarus/quest-check',
  'solarus/quest-corpus',
  'solarus/quest-edit',
  'solarus/script',
  'solarus/upgrade',
]
