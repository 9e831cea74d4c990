core_sources += files(
  'platinum-hidden.c',
  'platinum-scan.c',
  'platinum-uses-data.c',
  'platinum-uses-script.c',
  'platinum-uses-tables.c',
  'platinum-uses.c',
  'platinum-words.c',
)
