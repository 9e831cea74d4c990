cli_sources += files(
  'cli-botw.c',
  'cli-convert.c',
  'cli-merge.c',
  'cli-mod.c',
  'cli-regenerate.c',
  'cli-sell.c',
)
