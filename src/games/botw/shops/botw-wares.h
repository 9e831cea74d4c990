/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/aamp.h"
#include "model/core/item-types.h"

G_BEGIN_DECLS

/* The tables of a .bshop: what a dealer sells from a menu. */

#define BOTW_MAX_TABLES 99
#define BOTW_MAX_WARES 999
/* The limit of the flag that counts what has been bought. */
#define BOTW_MAX_STOCK 65535

typedef struct
{
  /* The NNN of its parameters, from 1. */
  guint number;
  const char *item;
  gint32 stock;
  gint32 adjustment;
} BotwWare;

typedef struct
{
  const char *name;
  /* The BotwWares that the game reads, which are those numbered up to ColumnNum. */
  GArray *wares;
  /* The first number up to ColumnNum that has no item, and the first above it that has, or 0. */
  guint first_gap;
  guint first_unread;
} BotwWareTable;

/* The BotwWareTables of @shop, which borrow their strings from it. */
GArray *botw_wares_read (const Aamp *shop, GError **error);

/* These give NULL if there is none. */
const BotwWareTable *botw_wares_find_table (const GArray *tables, const char *name);
const BotwWare *botw_ware_table_find (const BotwWareTable *self, const char *item);

/* Whether any table has @item in stock. */
gboolean botw_wares_have_stock (const GArray *tables, const char *item);
gboolean botw_wares_equal (const GArray *a, const GArray *b);

/* These change @shop, of which @table is a reading that they leave out of date. botw_wares_put()
 * changes the ware with that number, or adds one if the number is 0. */
gboolean botw_wares_put (Aamp *shop, const BotwWareTable *table, BotwWare ware, GError **error);
void botw_wares_remove (Aamp *shop, const BotwWareTable *table, guint number);

G_END_DECLS
