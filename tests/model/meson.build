unit_tests += [
  'model/conflicts',
  'model/draft',
  'model/ignore',
  'model/interruption',
  'model/merge',
  'model/outside',
  'model/released',
  'model/review',
  'model/search',
  'model/sheet',
  'model/shops',
  'model/store',
]

# This test makes the calls that change files fail, or end the process.
test_link_args += {'model/interruption': ['-Wl,--wrap=write,--wrap=rename,--wrap=unlink,--wrap=fsync']}
