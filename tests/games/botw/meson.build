unit_tests += [
  'games/botw/check',
  'games/botw/declare',
  'games/botw/diff',
  'games/botw/edit',
  'games/botw/layers',
  'games/botw/merge',
  'games/botw/package',
  'games/botw/project',
  'games/botw/regenerate',
  'games/botw/repair',
  'games/botw/sale',
  'games/botw/sizes',
]
