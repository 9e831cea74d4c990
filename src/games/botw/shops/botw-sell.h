/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/shops/botw-shops.h"

G_BEGIN_DECLS

/* Puts an item on sale by the names that players know, at every actor that bears the name. */

/* The ItemShops, which the project keeps, of the dealers that have @name as their id or name. */
GPtrArray *botw_sell_find_shops (BotwProject *project, const char *name, GError **error);

typedef struct
{
  /* Ids or names. */
  const char *dealer;
  const char *item;
  /* Without either of these, each dealer's first table is meant. A table for recipes must be named.
   */
  const char *table;
  gboolean all_tables;
  /* Takes the item off the tables. */
  gboolean remove;
  /* An "a{sv}" of values for the row's fields, or NULL. */
  GVariant *values;
} BotwSell;

/* Changes the item's rows, and adds those that are missing. The edit's notes say which actors were
 * meant, and which tables were left out. */
gboolean botw_sell (ItemEdit *edit, const BotwSell *sell, GError **error);

G_END_DECLS
