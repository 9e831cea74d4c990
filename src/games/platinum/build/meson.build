core_sources += files(
  'platinum-build.c',
  'platinum-itemproc.c',
  'platinum-row.c',
)
