app_sources += files(
  'itemsmith-chooser.c',
  'itemsmith-icon.c',
  'itemsmith-item-row.c',
  'itemsmith-messages.c',
  'itemsmith-paths.c',
  'itemsmith-row-slot.c',
  'itemsmith-scrolling.c',
)
