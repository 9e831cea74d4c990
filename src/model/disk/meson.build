core_sources += files(
  'item-disk.c',
  'item-draft.c',
  'item-io.c',
  'item-journal.c',
  'item-merge.c',
  'item-save.c',
  'item-staging.c',
  'item-transaction.c',
)
