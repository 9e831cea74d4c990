core_sources += files(
  'platinum-project-class.c',
  'platinum-project.c',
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
