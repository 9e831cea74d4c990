unit_tests += [
  'formats/json',
  'formats/text',
]
