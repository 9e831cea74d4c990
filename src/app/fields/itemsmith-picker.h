/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/fields/itemsmith-choice-popover.h"

G_BEGIN_DECLS

/* A button that shows one of many choices, and opens a searchable list of them.
 *
 * Signal: "picked" (const char *value), only for the user's own choice. Properties: "workspace",
 * and "label", which names the button for assistive technology. */
#define ITEMSMITH_TYPE_PICKER (itemsmith_picker_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithPicker, itemsmith_picker, ITEMSMITH, PICKER, GtkWidget)

GtkWidget *itemsmith_picker_new (ItemsmithWorkspace *workspace, const char *label);

/* Takes a reference to the ItemChoices, which may be NULL. */
void itemsmith_picker_set_choices (ItemsmithPicker *self,
                                   GPtrArray *choices,
                                   ItemsmithPickerFlags flags);

/* The flags of a picker that offers these @choices, which may be NULL, for @field. */
ItemsmithPickerFlags itemsmith_picker_flags_for_field (const ItemField *field,
                                                       const GPtrArray *choices);

void itemsmith_picker_set_value (ItemsmithPicker *self, const char *value);
const char *itemsmith_picker_get_value (ItemsmithPicker *self);

/* Makes it a plain icon button that never shows its value, as for "Add Item". */
void itemsmith_picker_set_icon_name (ItemsmithPicker *self, const char *icon_name);

/* Like itemsmith_picker_set_icon_name(), with @text beside the icon. */
void itemsmith_picker_set_content (ItemsmithPicker *self, const char *icon_name, const char *text);

G_END_DECLS
