/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The rows of the shops that have one title. If there are several, the user chooses between editing
 * one of them and all together. */
#define ITEMSMITH_TYPE_SHOP_PAGE (itemsmith_shop_page_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithShopPage, itemsmith_shop_page, ITEMSMITH, SHOP_PAGE, AdwBin)

GtkWidget *itemsmith_shop_page_new (ItemsmithWorkspace *workspace);

/* Takes a reference to @shops, which are ItemShops of the workspace's present project. */
void itemsmith_shop_page_show (ItemsmithShopPage *self, GPtrArray *shops);

G_END_DECLS
