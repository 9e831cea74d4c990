unit_tests += [
  'formats/c-list',
  'formats/c-source',
  'formats/json',
  'formats/text',
]
