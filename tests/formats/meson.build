unit_tests += [
  'formats/byml',
  'formats/c-list',
  'formats/c-source',
  'formats/ini',
  'formats/json',
  'formats/text',
]
unit_tests += ['formats/image', 'formats/nitro']
unit_tests += ['formats/yaz0']
unit_tests += ['formats/sarc']
unit_tests += ['formats/rstb']
unit_tests += ['formats/aamp']
