core_sources += files(
  'arena.c',
  'binary.c',
)

subdir('botw')
subdir('image')
subdir('nitro')
subdir('source')
subdir('text')
