core_sources += files(
  'platinum-cells.c',
  'platinum-marts-check.c',
  'platinum-marts.c',
  'platinum-stock.c',
)
