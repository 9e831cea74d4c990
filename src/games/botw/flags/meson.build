core_sources += files(
  'botw-declare.c',
  'botw-flags.c',
  'botw-series.c',
)
