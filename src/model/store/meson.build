core_sources += files(
  'item-history.c',
  'item-review.c',
  'item-store-check.c',
  'item-store-disk.c',
  'item-store-edit.c',
  'item-store-uses.c',
  'item-store.c',
  'item.c',
)
