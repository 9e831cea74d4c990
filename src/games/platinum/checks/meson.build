core_sources += files(
  'platinum-bag-check.c',
  'platinum-checker.c',
  'platinum-fixes.c',
  'platinum-lint.c',
  'platinum-tables-check.c',
)
