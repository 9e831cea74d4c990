cli_sources += files(
  'cli-upgrade.c',
  'cli-variables.c',
)
