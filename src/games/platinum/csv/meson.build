core_sources += files(
  'platinum-c-table.c',
  'platinum-csv-check.c',
  'platinum-csv-file.c',
  'platinum-csv-record.c',
  'platinum-csv-set.c',
  'platinum-csv-slots.c',
  'platinum-csv-storage.c',
  'platinum-tables.c',
)
