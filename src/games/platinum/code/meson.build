core_sources += files(
  'platinum-array.c',
  'platinum-cells.c',
  'platinum-code.c',
  'platinum-hold-effects.c',
  'platinum-item-table.c',
  'platinum-renumber.c',
  'platinum-script.c',
)
