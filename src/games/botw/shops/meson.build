core_sources += files(
  'botw-actor.c',
  'botw-sale.c',
  'botw-wares.c',
)
