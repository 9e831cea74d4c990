core_sources += files(
  'image-edit.c',
  'image.c',
  'jasc.c',
  'pngfile.c',
)
