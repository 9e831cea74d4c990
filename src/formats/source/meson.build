core_sources += files(
  'c-expression.c',
  'c-lexer.c',
  'c-list.c',
  'c-source.c',
  'lua-data.c',
  'lua-lexer.c',
  'lua-outline.c',
  'meson-list.c',
)
