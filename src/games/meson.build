core_sources += files(
  'games.c',
)

subdir('botw')
subdir('platinum')
subdir('solarus')
