core_sources += files(
  'botw-grid.c',
  'botw-parts.c',
  'botw-shop.c',
  'botw-sizes.c',
  'botw-value.c',
)
