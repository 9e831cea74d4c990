project(
  'itemsmith',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.1.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.itemsmith.Itemsmith'
prefix = get_option('prefix')
datadir = prefix / get_option('datadir')

# The floor is GNOME 48.
gio_dep = dependency('gio-2.0', version: '>= 2.84')
json_dep = dependency('json-glib-1.0', version: '>= 1.10')
gtk_dep = dependency('gtk4', version: '>= 4.18')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.7')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
png_dep = dependency('libpng')
imagequant_dep = dependency('imagequant')
yaml_dep = dependency('yaml-0.1')
zlib_dep = dependency('zlib')
math_dep = cc.find_library('m', required: false)

# Libraries from outside the system, such as those in _env, must be found once installed too.
library_prefix = gtk_dep.get_variable('prefix')
private_libraries = library_prefix not in ['/usr', prefix]
install_rpath = private_libraries ? gtk_dep.get_variable('libdir') : ''

# The programs look for their data from their own folder, so these links give the build folder the
# shape of an installation.
links = {'share/itemsmith': '../data', 'share/locale': '../po'}
links += {'data/samples': meson.project_source_root() / 'data' / 'samples'}
links += {'data/icons': meson.project_source_root() / 'icons'}

# A relocatable gdk-pixbuf, such as conda-forge's, looks for its GIF and BMP loaders that way too.
pixbuf_loaders = pixbuf_dep.get_variable(pkgconfig: 'gdk_pixbuf_binarydir', default_value: '')
if private_libraries and pixbuf_loaders != ''
  pixbuf_link = 'lib' / 'gdk-pixbuf-2.0' / fs.name(pixbuf_loaders)
  links += {pixbuf_link: pixbuf_loaders}
  install_symlink(fs.name(pixbuf_link), install_dir: fs.parent(pixbuf_link), pointing_to: pixbuf_loaders)
endif

foreach link, target : links
  run_command('mkdir', '-p', meson.project_build_root() / fs.parent(link), check: true)
  run_command('ln', '-sfn', target, meson.project_build_root() / link, check: true)
endforeach

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
foreach library, floor : {'GLIB': '2_84', 'GDK': '4_18', 'ADW': '1_7', 'JSON': '1_10'}
  config.set(f'@library@_VERSION_MIN_REQUIRED', f'@library@_VERSION_@floor@')
  config.set(f'@library@_VERSION_MAX_ALLOWED', f'@library@_VERSION_@floor@')
endforeach
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-Wwrite-strings',
    # GObject callbacks have fixed signatures, and tables rely on zeroed members.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

if get_option('fuzzing')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

includes = include_directories('.', 'src')

subdir('po')
subdir('data')
subdir('icons')
subdir('src')
subdir('data/man')
if get_option('tests')
  subdir('tests')
endif
