unit_tests += [
  'formats/text',
]
