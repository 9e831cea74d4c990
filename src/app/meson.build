app_sources = []
subdir('features')
subdir('fields')
subdir('games')
subdir('shell')
subdir('widgets')

app_sources += gnome.compile_resources(
  'itemsmith-resources',
  'itemsmith.gresource.xml',
  source_dir: meson.project_source_root(),
  c_name: 'itemsmith',
)

folders = configuration_data()
folders.set_quoted('PKGDATADIR', pkgdatadir)
folders.set_quoted('GTK_DATADIR', gtk_datadir)
configure_file(output: 'itemsmith-folders.h', configuration: folders)

app_deps = [core_dep, gtk_dep, adwaita_dep]

# Linked whole, since nothing names the constructor that registers the resources.
app_lib = static_library('itemsmith-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_whole: app_lib, sources: [compiled_schemas, manual], dependencies: app_deps)
