core_sources += files(
  'platinum-cells.c',
  'platinum-constants.c',
  'platinum-hidden.c',
  'platinum-source.c',
  'platinum-words.c',
)
