install_man('itemsmith.1')

custom_target(
  input: 'itemsmith-cli.1.in',
  output: 'itemsmith-cli.1',
  command: [files('add-commands'), cli_program, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
