core_sources += files(
  'platinum-checker.c',
  'platinum-fixes.c',
  'platinum-lint.c',
)
