cli_sources += files(
  'cli-itemproc.c',
  'cli-shop.c',
)
