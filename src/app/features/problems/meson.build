app_sources += files(
  'itemsmith-ignoring.c',
  'itemsmith-problem-groups.c',
  'itemsmith-problem-heading.c',
  'itemsmith-problem-row.c',
  'itemsmith-problems-view.c',
)
