core_sources += files(
  'solarus-check.c',
  'solarus-dialogs.c',
  'solarus-edits.c',
  'solarus-icons.c',
  'solarus-map.c',
  'solarus-mentions.c',
  'solarus-names.c',
  'solarus-project.c',
  'solarus-rename.c',
  'solarus-sprite.c',
  'solarus-uses.c',
  'solarus-write.c',
)
