unit_tests += [
  'formats/c-list',
  'formats/c-source',
  'formats/json',
  'formats/text',
]
unit_tests += ['formats/image', 'formats/nitro']
