core_sources += files(
  'platinum-art.c',
  'platinum-colors.c',
  'platinum-convert.c',
  'platinum-icons-check.c',
  'platinum-icons.c',
  'platinum-members.c',
  'platinum-paint.c',
)
