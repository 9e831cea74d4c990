test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'GSETTINGS_BACKEND': 'memory',
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

test_args = ['--seed=R02S0000000100000002000000030000000a']

support_lib = static_library(
  'test-support',
  'support/test-layouts.c',
  'support/test-mods.c',
  'support/test-pictures.c',
  'support/test-projects.c',
  'support/test-support.c',
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

# Tests that need no display. 'formats/text' is built from formats/test-text.c.
unit_tests = []
test_link_args = {}
foreach folder : ['formats', 'model', 'games/platinum', 'games/botw', 'games/solarus', 'cli']
  subdir(folder)
endforeach

foreach entry : unit_tests
  folder = fs.parent(entry)
  name = fs.name(folder) + '-' + fs.name(entry)
  program = executable(
    'test-' + name,
    folder / 'test-' + fs.name(entry) + '.c',
    dependencies: support_dep,
    link_args: test_link_args.get(entry, []),
  )
  test(
    name,
    program,
    args: test_args,
    depends: cli_program,
    env: test_env,
    protocol: 'tap',
    suite: fs.name(folder),
    timeout: 600,
  )
endforeach

test('mime-types', find_program('check-mime-types'), suite: 'data')
test('includes', find_program('check-includes'), suite: 'data')

subdir('fuzz')
fuzzing = get_option('fuzzing')
fuzz_main = static_library(
  'fuzz-main',
  fuzzing ? 'fuzz/libfuzzer.c' : 'fuzz/replay.c',
  dependencies: support_dep,
)
foreach name, seeds : fuzz_targets
  program = executable(
    'fuzz-' + name,
    'fuzz' / 'fuzz-' + name + '.c',
    dependencies: support_dep,
    link_whole: fuzz_main,
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  )
  seed_paths = []
  foreach seed : seeds
    seed_paths += meson.project_source_root() / seed
  endforeach
  test(
    'fuzz-' + name,
    program,
    args: seed_paths,
    env: test_env,
    protocol: fuzzing ? 'exitcode' : 'tap',
    suite: 'fuzz',
    timeout: fuzzing ? 0 : 300,
  )
endforeach

# Tests of the real window, each under an X server of its own. 'list' is built from app/test-list.c.
subdir('app')

window_support_lib = static_library(
  'window-support',
  'app/window-test.c',
  'app/window-test-chooser.c',
  'app/window-test-input.c',
  'app/window-test-widgets.c',
  dependencies: [support_dep, app_deps],
)

chooser_args = []
foreach call : ['open', 'open_multiple', 'save', 'select_folder']
  chooser_args += f'-Wl,--wrap=gtk_file_dialog_@call@,--wrap=gtk_file_dialog_@call@_finish'
endforeach
chooser_args += '-Wl,--wrap=gtk_file_launcher_launch,--wrap=gtk_file_launcher_launch_finish'
window_support_dep = declare_dependency(
  link_whole: window_support_lib,
  link_args: chooser_args,
  dependencies: [support_dep, app_dep],
)

drag_source = executable('drag-source', 'app/drag-source.c', include_directories: includes, dependencies: gtk_dep)

foreach name : window_tests
  program = executable(
    'test-window-' + name,
    'app' / 'test-' + name + '.c',
    dependencies: window_support_dep,
  )
  test(
    'window-' + name,
    program,
    args: test_args,
    depends: [cli_program, drag_source],
    env: test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach

# "meson test --benchmark". See docs/performance.md.
bench_sources = files('benchmark/enlarge.c', 'benchmark/measure.c')
bench_programs = {
  'tools': executable('bench-tools', 'benchmark/bench-tools.c', bench_sources, dependencies: support_dep),
  'window': executable(
    'bench-window',
    'benchmark/bench-window.c',
    bench_sources,
    dependencies: window_support_dep,
  ),
}
bench_helpers = [
  cli_program,
  executable('first-frame', 'benchmark/first-frame.c', dependencies: app_dep),
  executable(
    'empty-window',
    'benchmark/first-frame.c',
    c_args: '-DEMPTY_WINDOW',
    include_directories: includes,
    dependencies: adwaita_dep,
  ),
]
foreach name, program : bench_programs
  benchmark(name, program, depends: bench_helpers, env: test_env, protocol: 'tap', timeout: 900, verbose: true)
endforeach
