core_sources += files(
  'platinum-bank.c',
  'platinum-text-check.c',
  'platinum-text-draw.c',
  'platinum-text.c',
)
