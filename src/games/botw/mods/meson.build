core_sources += files(
  'botw-accept.c',
  'botw-game.c',
  'botw-merge.c',
  'botw-parts.c',
  'botw-regenerate.c',
  'botw-sizes.c',
  'botw-survey.c',
  'botw-unit.c',
)
