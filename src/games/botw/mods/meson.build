core_sources += files(
  'botw-accept.c',
  'botw-convert.c',
  'botw-dump.c',
  'botw-game.c',
  'botw-layout.c',
  'botw-merge.c',
  'botw-parts.c',
  'botw-regenerate.c',
  'botw-sizes-check.c',
  'botw-sizes.c',
  'botw-survey.c',
  'botw-unit.c',
)
