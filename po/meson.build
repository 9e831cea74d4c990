translations = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file', '--keyword=ngettext:1,2'],
)[0]

test('potfiles', find_program('update-potfiles'), args: '--check', suite: 'data')
