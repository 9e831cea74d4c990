cli_sources += files(
  'cli-hold-effect.c',
  'cli-itemproc.c',
  'cli-teach.c',
)
