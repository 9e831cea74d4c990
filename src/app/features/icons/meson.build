app_sources += files(
  'itemsmith-icon-export.c',
  'itemsmith-icon-import.c',
  'itemsmith-image-sink.c',
  'itemsmith-import-dialog.c',
)
