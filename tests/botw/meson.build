unit_tests += [
  'botw/check',
  'botw/declare',
  'botw/diff',
  'botw/edit',
  'botw/merge',
  'botw/project',
  'botw/regenerate',
  'botw/repair',
  'botw/sale',
  'botw/sizes',
]
