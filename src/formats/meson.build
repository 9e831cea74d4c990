core_sources += files(
  'binary.c',
  'byml-decode.c',
  'byml-encode.c',
  'byml.c',
  'image.c',
  'json-splice.c',
  'json-text.c',
  'narc.c',
  'nitro.c',
  'pngfile.c',
  'text.c',
)
