unit_tests += [
  'games/solarus/encoding',
  'games/solarus/ini-check',
  'games/solarus/ini-corpus',
  'games/solarus/ini-edit',
  'games/solarus/play',
  'games/solarus/quest-check',
  'games/solarus/quest-corpus',
  'games/solarus/quest-edit',
  'games/solarus/relations',
  'games/solarus/script',
  'games/solarus/shops',
  'games/solarus/upgrade',
]
