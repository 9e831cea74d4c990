app_sources += files(
  'itemsmith-botw-add-dialog.c',
  'itemsmith-botw-areas.c',
  'itemsmith-botw-backdrop.c',
  'itemsmith-botw-brush.c',
  'itemsmith-botw-cell.c',
  'itemsmith-botw-feature.c',
  'itemsmith-botw-grid.c',
  'itemsmith-botw-ground.c',
  'itemsmith-botw-held-list.c',
  'itemsmith-botw-identity.c',
  'itemsmith-botw-land.c',
  'itemsmith-botw-map-view.c',
  'itemsmith-botw-map.c',
  'itemsmith-botw-places.c',
  'itemsmith-botw-sold-out.c',
)

# Tools for whole mods.
app_sources += files(
  'itemsmith-botw-merge.c',
  'itemsmith-botw-mods-feature.c',
  'itemsmith-botw-paths.c',
  'itemsmith-botw-review.c',
  'itemsmith-botw-tool-dialog.c',
  'itemsmith-botw-tools.c',
  'itemsmith-botw-ware-row.c',
  'itemsmith-botw-wares.c',
)
