/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "games/platinum/shops/platinum-marts.h"

G_BEGIN_DECLS

/* The stock of one Platinum shop, and the edits of it. */
#define ITEMSMITH_TYPE_MART_PAGE (itemsmith_mart_page_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithMartPage, itemsmith_mart_page, ITEMSMITH, MART_PAGE, AdwBin)

GtkWidget *itemsmith_mart_page_new (ItemsmithWorkspace *workspace);

/* The page keeps neither, so call it again whenever the store has changed. */
void itemsmith_mart_page_show (ItemsmithMartPage *self,
                               const PlatinumMarts *marts,
                               const PlatinumShop *shop);

G_END_DECLS
