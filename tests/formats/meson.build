unit_tests += [
  'formats/c-list',
  'formats/c-source',
  'formats/ini',
  'formats/json',
  'formats/text',
]
unit_tests += ['formats/image', 'formats/nitro']
