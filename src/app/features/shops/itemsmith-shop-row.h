/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* One row of a shop: an icon, a name, editors for the price and the other columns, and the rest of
 * its fields behind a button. It changes nothing itself.
 *
 * Signal: "edited" (const char *key, GVariant *value, gboolean typing). Its menu and keys activate
 * "shop.move" and "shop.remove" on the page around it. */
#define ITEMSMITH_TYPE_SHOP_ROW (itemsmith_shop_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithShopRow, itemsmith_shop_row, ITEMSMITH, SHOP_ROW, GtkListBoxRow)

/* The row has editors for the fields of @shop. */
GtkWidget *itemsmith_shop_row_new (ItemsmithWorkspace *workspace, ItemShop *shop);

/* Shows @record, with what @flags allow. @note is a line under the name, or NULL. */
void itemsmith_shop_row_show (ItemsmithShopRow *self,
                              ItemRecord *record,
                              ItemShopFlags flags,
                              const char *note);
const ItemRecord *itemsmith_shop_row_get_record (ItemsmithShopRow *self);
const char *itemsmith_shop_row_get_title (ItemsmithShopRow *self);

/* Focuses the price if it can be typed, and otherwise the row. */
void itemsmith_shop_row_focus_price (ItemsmithShopRow *self);

/* Makes an item's icon and name follow the pointer. @item may be NULL. */
void itemsmith_shop_set_drag_icon (GdkDrag *drag,
                                   ItemsmithWorkspace *workspace,
                                   Item *item,
                                   const char *title);

G_END_DECLS
