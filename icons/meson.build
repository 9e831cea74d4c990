hicolor = datadir / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: hicolor / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: hicolor / 'symbolic' / 'apps')

# The window's own icons are files in the data folder, which is on GTK's search path. To add icons from a
# GResource, GTK would read the whole icon theme a second time.
install_subdir('.', install_dir: pkgdatadir / 'icons', exclude_files: 'meson.build', strip_directory: true)
