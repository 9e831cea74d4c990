app_sources += files(
  'itemsmith-counter-graph.c',
  'itemsmith-meter-row.c',
  'itemsmith-playground.c',
  'itemsmith-relation-diagram.c',
  'itemsmith-relation-node.c',
  'itemsmith-relations-view.c',
  'itemsmith-script-section.c',
  'itemsmith-solarus-feature.c',
  'itemsmith-solarus-ini-feature.c',
  'itemsmith-variable-section.c',
  'itemsmith-variant-row.c',
  'itemsmith-variants-section.c',
)
