app_sources += files(
  'itemsmith-recovery.c',
  'itemsmith-watch.c',
)
