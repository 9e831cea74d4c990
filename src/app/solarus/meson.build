app_sources += files(
)

# Relations and ini items.
app_sources += files(
  'itemsmith-counter-graph.c',
  'itemsmith-meter-row.c',
  'itemsmith-playground.c',
  'itemsmith-relation-diagram.c',
  'itemsmith-relation-node.c',
  'itemsmith-relations-view.c',
  'itemsmith-solarus-ini-feature.c',
)
