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

cli_program = executable(
  'itemsmith-cli',
  cli_sources,
  translations,
  dependencies: core_dep,
  install: true,
  install_rpath: install_rpath,
)
app_program = executable(
  'itemsmith',
  'app/main.c',
  translations,
  dependencies: app_dep,
  install: true,
  install_rpath: install_rpath,
)
