core_sources += files(
  'platinum-project-class.c',
)

subdir('build')
subdir('checks')
subdir('code')
subdir('csv')
subdir('icons')
subdir('items')
subdir('shops')
subdir('text')
subdir('uses')
