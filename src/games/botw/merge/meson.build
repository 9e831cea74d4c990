core_sources += files(
  'botw-conflict.c',
  'botw-merge-entries.c',
  'botw-merge-files.c',
  'botw-merge-flags.c',
  'botw-merge-rows.c',
  'botw-merge.c',
)
