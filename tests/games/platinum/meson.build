unit_tests += [
  'games/platinum/build',
  'games/platinum/check',
  'games/platinum/constants',
  'games/platinum/edit',
  'games/platinum/icons',
  'games/platinum/itemproc',
  'games/platinum/marts',
  'games/platinum/rename',
  'games/platinum/slots',
  'games/platinum/text',
  'games/platinum/uses',
]
