/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The control that suits a field: a switch, a spin button, an entry, a text view or a picker. It
 * knows no item and changes nothing itself.
 *
 * Signals: "edited" (GVariant *value, gboolean typing), for each valid value that the user enters,
 * where @typing asks for item_store_type(). Text that is no value brings back the value from before
 * the typing, so that half a number is never kept. While such text is shown, nothing is saved or
 * built, and Escape drops it. There is also "activate", for Enter in an entry. The control is
 * insensitive in a read-only project.
 *
 * Read-only property: "error", why the text is invalid, or NULL. */
#define ITEMSMITH_TYPE_FIELD_EDITOR (itemsmith_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithFieldEditor, itemsmith_field_editor, ITEMSMITH, FIELD_EDITOR, GtkWidget)

GtkWidget *itemsmith_field_editor_new (ItemsmithWorkspace *workspace, const ItemField *field);

/* Like itemsmith_field_editor_new(), but offers the ItemChoices in @choices in place of the
 * project's, unless @choices is NULL. */
GtkWidget *itemsmith_field_editor_new_with_choices (ItemsmithWorkspace *workspace,
                                                    const ItemField *field,
                                                    GPtrArray *choices);

gboolean itemsmith_field_editor_is_picker (ItemsmithFieldEditor *self);

/* Makes a picker offer what the user types too. Whoever handles "edited" must validate that. */
void itemsmith_field_editor_set_open (ItemsmithFieldEditor *self);

/* Emits nothing, and leaves the text and the cursor alone if they already stand for @value. */
void itemsmith_field_editor_set_value (ItemsmithFieldEditor *self, GVariant *value);

/* The last valid value. */
GVariant *itemsmith_field_editor_get_value (ItemsmithFieldEditor *self);
const char *itemsmith_field_editor_get_error (ItemsmithFieldEditor *self);

/* Drops invalid text, and shows the last valid value again. */
void itemsmith_field_editor_reset (ItemsmithFieldEditor *self);

G_END_DECLS
