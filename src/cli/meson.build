cli_sources = files(
  'cli-add-use.c',
  'cli-add.c',
  'cli-assignments.c',
  'cli-build.c',
  'cli-check.c',
  'cli-edit.c',
  'cli-icon.c',
  'cli-ignore.c',
  'cli-set-use.c',
  'cli-sheet.c',
  'cli-shop.c',
  'cli-show.c',
  'cli.c',
  'main.c',
)

subdir('botw')
subdir('platinum')
subdir('solarus')
