schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# The program reads a compiled copy of its own, so that it runs from the build folder and from any
# prefix. GTK's schemas are in it too: its file chooser aborts without them, and a GTK outside the
# system's prefix may not have them compiled.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [
    files('compile'),
    find_program('glib-compile-schemas'),
    '@INPUT@',
    gtk_datadir / 'glib-2.0' / 'schemas',
    '@OUTDIR@',
  ],
  install: true,
  install_dir: pkgdatadir / 'glib-2.0' / 'schemas',
)
