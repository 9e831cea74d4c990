app_sources += files(
  'itemsmith-problem-row.c',
  'itemsmith-problems-view.c',
)
