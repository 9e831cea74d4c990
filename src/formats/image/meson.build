core_sources += files(
  'gpl.c',
  'image-decode.c',
  'image-edit.c',
  'image.c',
  'jasc.c',
  'pngfile.c',
)
