/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/fields/itemsmith-field-editor.h"
#include "app/fields/itemsmith-picker.h"

G_BEGIN_DECLS

/* One kind of control. */
typedef struct
{
  /* Returns the editor's child, and sets its "input". */
  GtkWidget *(*create) (ItemsmithFieldEditor *self);
  /* Shows the editor's value. */
  void (*show) (ItemsmithFieldEditor *self);
} ItemsmithControl;

struct _ItemsmithFieldEditor
{
  GtkWidget parent_instance;

  ItemsmithWorkspace *workspace;
  const ItemField *field;
  /* In place of the project's own, or NULL. */
  GPtrArray *choices;
  const ItemsmithControl *control;
  GtkWidget *child;
  /* The widget that takes the focus. */
  GtkWidget *input;
  /* For a number: its named values, if any, and where the spin button last stood. */
  ItemsmithPicker *named_values;
  double spun;

  GVariant *value;
  GVariant *value_before_typing;
  char *error;

  /* A picker offers what is typed too, though the field is not ITEM_FIELD_OPEN. */
  gboolean open;

  gboolean showing;
  gboolean emitting;
  guint show_source;
};

const ItemsmithControl *itemsmith_control_for_editor (ItemsmithFieldEditor *self);

/* For the controls: the user has entered a value, or text that may be one. */
void itemsmith_field_editor_enter_value (ItemsmithFieldEditor *self, GVariant *value);
void itemsmith_field_editor_enter_text (ItemsmithFieldEditor *self, const char *text);

/* The value as text, in the form that the user would type. */
char *itemsmith_field_editor_dup_text (ItemsmithFieldEditor *self);

G_END_DECLS
