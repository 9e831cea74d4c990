core_sources += files(
  'botw-check-mod.c',
  'botw-check.c',
  'botw-findings.c',
  'botw-fixes.c',
  'botw-pairing.c',
  'botw-repair.c',
)
