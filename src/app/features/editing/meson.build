app_sources += files(
  'itemsmith-add-dialog.c',
  'itemsmith-editing.c',
  'itemsmith-remove-dialog.c',
  'itemsmith-rename-dialog.c',
  'itemsmith-rename-preview.c',
)
