/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The rows of one shop, or of several together, and the edits of them. A row that several shops
 * have is shown once, and an edit of it is made in each. */
#define ITEMSMITH_TYPE_SHOP_LIST (itemsmith_shop_list_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithShopList, itemsmith_shop_list, ITEMSMITH, SHOP_LIST, AdwBin)

GtkWidget *itemsmith_shop_list_new (ItemsmithWorkspace *workspace);

/* Takes a reference to @shops, which are ItemShops of the workspace's present project. */
void itemsmith_shop_list_show (ItemsmithShopList *self, GPtrArray *shops);

/* Puts @item on sale in the background. An @index past the end appends. */
void itemsmith_shop_list_add (ItemsmithShopList *self, const char *item, guint index);

G_END_DECLS
