app_sources += files(
  'itemsmith-build.c',
)
