core_sources += files(
  'botw-catalog.c',
  'botw-goods.c',
)
