core_sources += files(
  'binary.c',
  'text.c',
)
