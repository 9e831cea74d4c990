unit_tests += [
]
unit_tests += ['botw/regenerate']
unit_tests += ['botw/merge']
unit_tests += ['botw/repair']
unit_tests += ['botw/sale']
unit_tests += ['botw/declare']
unit_tests += ['botw/sizes']
unit_tests += ['botw/check', 'botw/edit', 'botw/project']
