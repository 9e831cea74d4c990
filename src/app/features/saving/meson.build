app_sources += files(
  'itemsmith-conflict-dialog.c',
  'itemsmith-conflict-row.c',
  'itemsmith-recovery.c',
  'itemsmith-watch.c',
)
