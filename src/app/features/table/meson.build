app_sources += files(
  'itemsmith-bulk-dialog.c',
  'itemsmith-sheets.c',
  'itemsmith-table-cell.c',
  'itemsmith-table-columns.c',
  'itemsmith-table-view.c',
)
