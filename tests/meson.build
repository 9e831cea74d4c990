test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'GSETTINGS_BACKEND': 'memory',
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
  },
)

support_lib = static_library('test-support', 'support/test-support.c', dependencies: core_dep)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

# Tests that need no display. 'formats/text' is built from formats/test-text.c.
unit_tests = []
foreach folder : ['formats', 'model', 'platinum', 'botw', 'solarus', 'cli']
  subdir(folder)
endforeach

foreach entry : unit_tests
  parts = entry.split('/')
  program = executable(
    'test-' + '-'.join(parts),
    parts[0] / 'test-' + parts[1] + '.c',
    dependencies: support_dep,
  )
  test('-'.join(parts), program, env: test_env, protocol: 'tap', suite: parts[0], timeout: 300)
endforeach
