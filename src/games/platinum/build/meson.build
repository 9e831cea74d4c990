core_sources += files(
  'platinum-build.c',
  'platinum-encode.c',
  'platinum-itemproc.c',
  'platinum-row.c',
)
