core_sources += files(
  'charmap.c',
  'font.c',
  'message-bank.c',
  'nanr.c',
  'narc.c',
  'ncer.c',
  'ncgr.c',
  'nclr.c',
  'nitro-json.c',
  'nitro.c',
  'record-format.c',
  'record-rows.c',
)
