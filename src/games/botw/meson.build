core_sources += files(
  'botw-grid.c',
  'botw-shop.c',
  'botw-value.c',
)
