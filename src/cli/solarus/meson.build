cli_sources += files(
  'cli-upgrade.c',
)
