core_sources = []
subdir('formats')
subdir('model')
subdir('games')

core_deps = [gio_dep, json_dep, pixbuf_dep, png_dep, imagequant_dep, yaml_dep, zlib_dep, math_dep]

# Everything but the window: it links no GTK.
core_lib = static_library(
  'itemsmith-core',
  core_sources,
  include_directories: includes,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: core_deps,
)

subdir('cli')
subdir('app')

cli_program = executable('itemsmith-cli', cli_sources, dependencies: core_dep, install: true)
app_program = executable('itemsmith', 'app/main.c', dependencies: app_dep, install: true)
