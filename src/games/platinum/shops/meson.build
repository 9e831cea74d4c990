core_sources += files(
  'platinum-frontier.c',
  'platinum-game-corner.c',
  'platinum-shops-check.c',
  'platinum-shops-edit.c',
  'platinum-shops.c',
  'platinum-stock.c',
)
