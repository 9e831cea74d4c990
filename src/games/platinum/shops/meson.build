core_sources += files(
  'platinum-cells.c',
  'platinum-marts-check.c',
  'platinum-marts.c',
  'platinum-shops.c',
  'platinum-stock.c',
)
