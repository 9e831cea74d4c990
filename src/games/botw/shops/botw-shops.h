/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Each table of each dealer is an ItemShop with the id "<Actor>/<Table>". A dealer whose goods are
 * all on display has one shop without rows. */

/* The keys of a row's fields, besides the item and the price. */
#define BOTW_ROW_STOCK "stock"
#define BOTW_ROW_ADJUSTMENT "adjustment"
#define BOTW_ROW_SORT "sort"
#define BOTW_ROW_LOOK_GET_FLAG "look_get_flag"
#define BOTW_ROW_AMOUNT "amount"

/* ItemProjectClass.list_shops, ItemProjectClass.change_shops and ItemProjectClass.resolve_goods. */
gboolean botw_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error);
gboolean botw_change_shops (ItemProject *project,
                            ItemEdit *edit,
                            const ItemShopStep *steps,
                            gsize n_steps,
                            ItemJob *job,
                            GError **error);
char *botw_resolve_goods (ItemProject *project, const char *name, GError **error);

/* Fails unless a .bshop can hold the id. */
gboolean botw_shops_check_item_id (const char *item, GError **error);

/* The two halves of a shop's id. */
char *botw_shop_id_dup_dealer (const char *id);
const char *botw_shop_id_get_table (const char *id);

/* The sorted ids of the dealers of these ItemShops, each once. */
GStrv botw_shops_list_dealers (const GPtrArray *shops);

/* Many dealers have the tables "Cooking" and "Compound", with one placeholder and no stock. An edit
 * of all that a dealer sells leaves them alone, so they have a page of their own. */
gboolean botw_table_is_for_recipes (const char *table);

/* What an item costs at this dealer's table before the row's adjustment. Negative if unknown. */
gint32 botw_get_base_price (const BotwCatalog *catalog,
                            const char *dealer,
                            const char *table,
                            const char *item);

/* Gives a row another item. An adjustment that would make its price negative is dropped. */
void botw_ware_set_item (BotwWare *ware, const char *item, gint32 base_price);

G_END_DECLS
