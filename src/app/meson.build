app_sources = files(
  'itemsmith-feature.c',
)

# Tools for every game.
app_sources += files(
)

subdir('botw')
subdir('platinum')
subdir('solarus')

app_sources += gnome.compile_resources(
  'itemsmith-resources',
  'itemsmith.gresource.xml',
  source_dir: meson.project_source_root(),
  c_name: 'itemsmith',
)

app_deps = [core_dep, gtk_dep, adwaita_dep]

# Linked whole, since nothing names the constructor that registers the resources.
app_lib = static_library('itemsmith-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_deps)
