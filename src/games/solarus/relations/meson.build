core_sources += files(
  'solarus-play.c',
  'solarus-relation-calls.c',
  'solarus-relations.c',
  'solarus-rules.c',
)
