core_sources += files(
  'solarus-properties.c',
  'solarus-quest-check.c',
  'solarus-quest-edit.c',
  'solarus-quest-items.c',
  'solarus-quest-map.c',
  'solarus-quest-record.c',
  'solarus-quest-sprite.c',
  'solarus-quest.c',
  'solarus-resources.c',
  'solarus-script-edit.c',
  'solarus-script.c',
)
