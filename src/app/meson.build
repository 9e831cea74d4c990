app_sources = files(
  'itemsmith-about.c',
  'itemsmith-add-dialog.c',
  'itemsmith-application.c',
  'itemsmith-build.c',
  'itemsmith-choice-popover.c',
  'itemsmith-commands.c',
  'itemsmith-detail-pane.c',
  'itemsmith-editing.c',
  'itemsmith-environment.c',
  'itemsmith-feature.c',
  'itemsmith-field-controls.c',
  'itemsmith-field-editor.c',
  'itemsmith-field-row.c',
  'itemsmith-form.c',
  'itemsmith-icon.c',
  'itemsmith-item-row.c',
  'itemsmith-list-menu.c',
  'itemsmith-listing.c',
  'itemsmith-messages.c',
  'itemsmith-paths.c',
  'itemsmith-picker.c',
  'itemsmith-problem-row.c',
  'itemsmith-problems-view.c',
  'itemsmith-project-view.c',
  'itemsmith-row-slot.c',
  'itemsmith-samples.c',
  'itemsmith-settings.c',
  'itemsmith-sidebar.c',
  'itemsmith-welcome.c',
  'itemsmith-window-open.c',
  'itemsmith-window.c',
  'itemsmith-workspace-jobs.c',
  'itemsmith-workspace-messages.c',
  'itemsmith-workspace.c',
)

# Tools for every game.
app_sources += files(
  'itemsmith-icon-export.c',
  'itemsmith-icon-import.c',
  'itemsmith-image-sink.c',
  'itemsmith-import-dialog.c',
  'itemsmith-remove-dialog.c',
  'itemsmith-rename-dialog.c',
  'itemsmith-rename-preview.c',
  'itemsmith-use-group.c',
  'itemsmith-use-list.c',
  'itemsmith-use-row.c',
  'itemsmith-uses-feature.c',
)

subdir('tools')
subdir('botw')
subdir('platinum')
subdir('solarus')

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
app_dep = declare_dependency(link_whole: app_lib, sources: compiled_schemas, dependencies: app_deps)
