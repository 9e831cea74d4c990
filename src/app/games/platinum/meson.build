app_sources += files(
  'itemsmith-art-picker.c',
  'itemsmith-hold-effect-group.c',
  'itemsmith-icon-studio.c',
  'itemsmith-move-offer.c',
  'itemsmith-palette-editor.c',
  'itemsmith-pixel-view.c',
  'itemsmith-platinum-feature.c',
  'itemsmith-text-preview.c',
)
