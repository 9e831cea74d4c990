app_sources += files(
  'itemsmith-bulk-dialog.c',
  'itemsmith-change-list.c',
  'itemsmith-change-row.c',
  'itemsmith-changes-dialog.c',
  'itemsmith-chooser.c',
  'itemsmith-recovery.c',
  'itemsmith-review.c',
  'itemsmith-sheets.c',
  'itemsmith-table-cell.c',
  'itemsmith-table-columns.c',
  'itemsmith-table-view.c',
  'itemsmith-watch.c',
)
