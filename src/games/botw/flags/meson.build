core_sources += files(
  'botw-declarations.c',
  'botw-declare.c',
  'botw-flags.c',
  'botw-series.c',
)
