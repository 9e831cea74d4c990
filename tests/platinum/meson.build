unit_tests += [
  'platinum/constants',
  'platinum/marts',
  'platinum/rename',
  'platinum/uses',
]
