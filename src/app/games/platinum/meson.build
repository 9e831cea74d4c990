app_sources += files(
  'itemsmith-art-picker.c',
  'itemsmith-hidden-page.c',
  'itemsmith-icon-studio.c',
  'itemsmith-palette-editor.c',
  'itemsmith-pixel-view.c',
  'itemsmith-platinum-feature.c',
  'itemsmith-text-preview.c',
)
