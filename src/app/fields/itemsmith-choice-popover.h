/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  ITEMSMITH_PICKER_PLAIN = 0,
  /* The values are ids, shown with their icons. Without choices, all items are offered. */
  ITEMSMITH_PICKER_ITEMS = 1 << 0,
  /* Offers "None", which is picked as NULL. */
  ITEMSMITH_PICKER_NULLABLE = 1 << 1,
  /* Offers what was typed, too. */
  ITEMSMITH_PICKER_OPEN = 1 << 2,
} ItemsmithPickerFlags;

/* The searchable list that an ItemsmithPicker opens. Signal: "picked" (const char *value). */
#define ITEMSMITH_TYPE_CHOICE_POPOVER (itemsmith_choice_popover_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithChoicePopover, itemsmith_choice_popover, ITEMSMITH, CHOICE_POPOVER, GtkPopover)

GtkWidget *itemsmith_choice_popover_new (ItemsmithWorkspace *workspace);

/* Clears the search and lists these ItemChoices, with @current ticked. */
void itemsmith_choice_popover_offer (ItemsmithChoicePopover *self,
                                     GPtrArray *choices,
                                     ItemsmithPickerFlags flags,
                                     const char *current);

G_END_DECLS
