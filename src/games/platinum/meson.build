core_sources += files(
  'platinum-project.c',
)

subdir('build')
subdir('checks')
subdir('icons')
subdir('items')
subdir('shops')
subdir('text')
subdir('uses')
