unit_tests += [
  'formats/aamp',
  'formats/byml',
  'formats/c-list',
  'formats/c-source',
  'formats/image',
  'formats/ini',
  'formats/json',
  'formats/nitro',
  'formats/rstb',
  'formats/sarc',
  'formats/text',
  'formats/yaz0',
]
