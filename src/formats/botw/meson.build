core_sources += files(
  'aamp-read.c',
  'aamp-write.c',
  'aamp.c',
  'byml-decode.c',
  'byml-encode.c',
  'byml-yaml-read.c',
  'byml-yaml-write.c',
  'byml.c',
  'rstb.c',
  'sarc.c',
  'yaz0-compress.c',
  'yaz0.c',
)
