core_sources += files(
  'botw-actor.c',
  'botw-dealers.c',
  'botw-restock.c',
  'botw-sell.c',
  'botw-shops.c',
  'botw-stock.c',
  'botw-transfer.c',
  'botw-wares.c',
)
