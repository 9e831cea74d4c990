core_sources += files(
  'platinum-choices.c',
  'platinum-constants.c',
  'platinum-fields.c',
  'platinum-ids.c',
  'platinum-item.c',
  'platinum-pasted.c',
  'platinum-rename.c',
  'platinum-runs.c',
  'platinum-set.c',
  'platinum-slots.c',
  'platinum-source.c',
  'platinum-values.c',
)
