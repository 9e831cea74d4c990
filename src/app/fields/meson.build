app_sources += files(
  'itemsmith-choice-popover.c',
  'itemsmith-field-controls.c',
  'itemsmith-field-editor.c',
  'itemsmith-field-group.c',
  'itemsmith-field-row.c',
  'itemsmith-option-list.c',
  'itemsmith-picker.c',
)
