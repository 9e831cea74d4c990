core_sources += files(
  'item-bulk.c',
  'item-change.c',
  'item-diff-rows.c',
  'item-diff.c',
  'item-query.c',
  'item-sheet-export.c',
  'item-sheet-import.c',
  'item-sheet-reader.c',
  'item-sheet-shops.c',
)
