pkgdatadir = datadir / meson.project_name()
gtk_datadir = library_prefix / 'share'

subdir('glib-2.0/schemas')

install_subdir('samples', install_dir: pkgdatadir)
install_data('itemsmith-cli.bash', rename: 'itemsmith-cli', install_dir: datadir / 'bash-completion' / 'completions')

make_manual = find_program('make-manual')
docs_folder = meson.project_source_root() / 'docs'
manual = custom_target(
  output: 'manual.html',
  depfile: 'manual.d',
  command: [make_manual, docs_folder, '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: pkgdatadir,
)
test('manual-links', make_manual, args: docs_folder, suite: 'data')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'data')
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  test('metainfo', appstreamcli, args: ['validate', '--no-net', metainfo_file], suite: 'data')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
