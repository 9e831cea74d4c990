core_sources += files(
  'solarus-play.c',
  'solarus-relations.c',
  'solarus-rules.c',
)
