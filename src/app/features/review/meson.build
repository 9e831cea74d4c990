app_sources += files(
  'itemsmith-change-list.c',
  'itemsmith-change-row.c',
  'itemsmith-changes-dialog.c',
  'itemsmith-compare.c',
  'itemsmith-review.c',
)
