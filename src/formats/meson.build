core_sources += files(
  'binary.c',
  'image.c',
  'narc.c',
  'nitro.c',
  'pngfile.c',
  'text.c',
)
