core_sources += files(
  'solarus-upgrade-script.c',
  'solarus-upgrade.c',
)
