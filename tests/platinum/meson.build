unit_tests += [
  'platinum/build',
  'platinum/check',
  'platinum/constants',
  'platinum/edit',
  'platinum/icons',
  'platinum/itemproc',
  'platinum/marts',
  'platinum/rename',
  'platinum/slots',
  'platinum/text',
  'platinum/uses',
]
