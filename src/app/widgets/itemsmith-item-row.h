/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/itemsmith-icon.h"

G_BEGIN_DECLS

/* A recycled row of a list of items or of choices: an icon, a name, an id and marks. */
#define ITEMSMITH_TYPE_ITEM_ROW (itemsmith_item_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithItemRow, itemsmith_item_row, ITEMSMITH, ITEM_ROW, GtkBox)

GtkWidget *itemsmith_item_row_new (ItemsmithWorkspace *workspace);
ItemsmithIcon *itemsmith_item_row_get_icon (ItemsmithItemRow *self);

/* Shows @item as it is now, with its marks for unsaved and faulty. */
void itemsmith_item_row_set_item (ItemsmithItemRow *self, Item *item);

/* Shows a choice, with the icon of @item unless that is NULL. */
void itemsmith_item_row_set_choice (
  ItemsmithItemRow *self, Item *item, const char *label, const char *value, gboolean ticked);

G_END_DECLS
