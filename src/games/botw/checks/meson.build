core_sources += files(
  'botw-check-flags.c',
  'botw-check-shops.c',
  'botw-check.c',
  'botw-findings.c',
  'botw-fixes.c',
  'botw-pairing.c',
  'botw-repair.c',
)
