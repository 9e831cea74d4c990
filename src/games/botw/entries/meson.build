core_sources += files(
  'botw-add.c',
  'botw-batch.c',
  'botw-choices.c',
  'botw-edit.c',
  'botw-grid.c',
  'botw-names.c',
  'botw-paint.c',
  'botw-records.c',
  'botw-shop.c',
  'botw-value.c',
)
