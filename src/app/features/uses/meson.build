app_sources += files(
  'itemsmith-use-group.c',
  'itemsmith-use-list.c',
  'itemsmith-use-row.c',
  'itemsmith-uses-feature.c',
)
