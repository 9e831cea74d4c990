app_sources += files(
  'itemsmith-art-picker.c',
  'itemsmith-hidden-page.c',
  'itemsmith-icon-studio.c',
  'itemsmith-mart-group.c',
  'itemsmith-mart-page.c',
  'itemsmith-mart-row.c',
  'itemsmith-marts-view.c',
  'itemsmith-palette-editor.c',
  'itemsmith-pixel-view.c',
  'itemsmith-platinum-add-dialog.c',
  'itemsmith-platinum-feature.c',
  'itemsmith-text-preview.c',
)
