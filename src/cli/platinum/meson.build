cli_sources += files(
  'cli-itemproc.c',
)
