app_sources += files(
  'itemsmith-add-use-dialog.c',
  'itemsmith-places-view.c',
  'itemsmith-use-group.c',
  'itemsmith-use-list.c',
  'itemsmith-use-row.c',
  'itemsmith-uses-feature.c',
)
