core_sources += files(
  'botw-locate.c',
  'botw-project-class.c',
  'botw-project.c',
)

subdir('catalog')
subdir('checks')
subdir('entries')
subdir('flags')
subdir('merge')
subdir('mods')
subdir('shops')
