/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/aamp.h"
#include "model/core/item-types.h"

G_BEGIN_DECLS

/* The tables of a .bshop: what a dealer sells from a menu. */

#define BOTW_MAX_TABLES 99
#define BOTW_MAX_WARES 999

/* One row of a table. */
typedef struct
{
  const char *item;
  gint32 sort;
  gint32 stock;
  gint32 adjustment;
  gboolean look_get_flag;
  gint32 amount;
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

/* A copy to change, which borrows the same strings. */
GArray *botw_wares_copy (const GArray *tables);

/* Gives the tables of @shop the wares that the @tables of the same names have. These must not
 * borrow their strings from @shop. */
gboolean botw_wares_write (Aamp *shop, const GArray *tables, GError **error);

/* These give NULL if there is none. */
BotwWareTable *botw_wares_find_table (const GArray *tables, const char *name);
BotwWare *botw_ware_table_find (const BotwWareTable *self, const char *item);

/* Whether any table has @item in stock. A stock of -1 counts. */
gboolean botw_wares_have_stock (const GArray *tables, const char *item);

/* The borrowed items that any table has in stock, each once. */
GPtrArray *botw_wares_list_stocked (const GArray *tables);
gboolean botw_wares_equal (const GArray *a, const GArray *b);

/* If @renumber is set, these keep the sort keys in the order of the rows, as they are in the game's
 * own tables. Otherwise each row keeps its key. */
void botw_ware_table_insert (BotwWareTable *self, guint index, BotwWare ware, gboolean renumber);
void botw_ware_table_move (BotwWareTable *self, guint from, guint to, gboolean renumber);

G_END_DECLS
