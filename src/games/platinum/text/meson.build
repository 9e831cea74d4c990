core_sources += files(
  'platinum-text-check.c',
  'platinum-text-draw.c',
  'platinum-text.c',
)
