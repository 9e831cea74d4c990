app_sources += files(
  'itemsmith-shop-list.c',
  'itemsmith-shop-page.c',
  'itemsmith-shop-row.c',
  'itemsmith-shops-feature.c',
  'itemsmith-shops-view.c',
)
