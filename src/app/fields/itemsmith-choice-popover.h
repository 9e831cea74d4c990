/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/fields/itemsmith-picker.h"

G_BEGIN_DECLS

/* The searchable list that an ItemsmithPicker opens. Signal: "picked" (const char *value). */
#define ITEMSMITH_TYPE_CHOICE_POPOVER (itemsmith_choice_popover_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithChoicePopover, itemsmith_choice_popover, ITEMSMITH, CHOICE_POPOVER, GtkPopover)

GtkWidget *itemsmith_choice_popover_new (ItemsmithWorkspace *workspace);

/* Starts afresh with these ItemChoices, of which @current is ticked. */
void itemsmith_choice_popover_offer (ItemsmithChoicePopover *self,
                                     GPtrArray *choices,
                                     ItemsmithPickerFlags flags,
                                     const char *current);

G_END_DECLS
