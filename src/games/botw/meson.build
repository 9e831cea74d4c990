core_sources += files(
  'botw-check-mod.c',
  'botw-check.c',
  'botw-edit.c',
  'botw-findings.c',
  'botw-fixes.c',
  'botw-flags.c',
  'botw-grid.c',
  'botw-locate.c',
  'botw-names.c',
  'botw-paint.c',
  'botw-parts.c',
  'botw-project.c',
  'botw-records.c',
  'botw-shop.c',
  'botw-sizes.c',
  'botw-value.c',
)

# Tools for whole mods.
core_sources += files(
  'botw-actor.c',
  'botw-declare.c',
  'botw-game.c',
  'botw-merge.c',
  'botw-pairing.c',
  'botw-regenerate.c',
  'botw-repair.c',
  'botw-sale.c',
  'botw-series.c',
  'botw-survey.c',
  'botw-unit.c',
  'botw-wares.c',
)
