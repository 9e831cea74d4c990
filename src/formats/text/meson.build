core_sources += files(
  'csv.c',
  'depfile.c',
  'ini-writer.c',
  'ini.c',
  'json-splice.c',
  'json-text.c',
  'text-edits.c',
  'text-merge.c',
  'text.c',
)
