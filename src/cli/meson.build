cli_sources = files(
  'cli-build.c',
  'cli-check.c',
  'cli-edit.c',
  'cli-icon.c',
  'cli-set-use.c',
  'cli-sheet.c',
  'cli-show.c',
  'cli.c',
  'main.c',
)

# Commands that only one game has.
cli_sources += files(
  'cli-shop.c',
  'cli-itemproc.c',
  'cli-botw.c',
  'cli-convert.c',
  'cli-merge.c',
  'cli-mod.c',
  'cli-regenerate.c',
  'cli-sell.c',
  'cli-upgrade.c',
)
