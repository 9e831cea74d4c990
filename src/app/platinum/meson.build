app_sources += files(
  'itemsmith-art-picker.c',
  'itemsmith-icon-studio.c',
  'itemsmith-palette-editor.c',
  'itemsmith-pixel-view.c',
  'itemsmith-text-preview.c',
)
