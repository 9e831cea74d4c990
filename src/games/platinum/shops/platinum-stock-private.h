/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/code/platinum-array.h"
#include "games/platinum/items/platinum-constants.h"

G_BEGIN_DECLS

#define PLATINUM_SHOP_END "SHOP_ITEM_END"
#define PLATINUM_SHOP_MENU_PATH "src/overlay007/shop_menu.c"

typedef enum
{
  /* Rows of { item, tier }, which every Poké Mart sells. */
  PLATINUM_STOCK_COMMON,
  /* Items up to SHOP_ITEM_END, at their own prices. */
  PLATINUM_STOCK_MART,
  /* Items up to SHOP_ITEM_END, whose prices in BP are in another table. */
  PLATINUM_STOCK_FRONTIER,
  /* Rows of { item, coins }, which a script counts. */
  PLATINUM_STOCK_GAME_CORNER,
  /* Rows of { item, BP } that are no shop themselves. */
  PLATINUM_STOCK_PRICES,
} PlatinumStockKind;

typedef struct
{
  /* The item that the cell stands for, or else the cell's text. */
  char *id;
  CTokens item;
  /* The second half of a pair. It is empty in any other row. */
  CTokens number;
} PlatinumStockRow;

/* One shop's array, as it stands in the code. */
typedef struct
{
  PlatinumStockKind kind;
  PlatinumArray *array;
  /* PlatinumStockRows: the array's elements, up to SHOP_ITEM_END. */
  GArray *rows;
} PlatinumStock;

/* Takes @array. */
PlatinumStock *
platinum_stock_new (PlatinumStockKind kind, PlatinumArray *array, PlatinumConstants *constants);
void platinum_stock_free (PlatinumStock *self);

/* Reads the array of @self again, as @edit has it. */
PlatinumStock *platinum_stock_reload (const PlatinumStock *self, ItemEdit *edit, GError **error);

/* The PlatinumStocks of all item shops. Arrays of seals and decorations are left out. What keeps a
 * shop from being read is appended to @diagnostics, unless that is NULL. */
GPtrArray *platinum_stocks_load (ItemProject *project, GPtrArray *diagnostics);

gboolean platinum_stock_has_pairs (const PlatinumStock *self);
const PlatinumStockRow *platinum_stock_get_row (const PlatinumStock *self, guint index);

/* The row that sells @id, or -1. */
int platinum_stock_find (const PlatinumStock *self, const char *id);

/* The row's tier or coins, or -1 if that cannot be worked out. */
gint64
platinum_stock_get_number (const PlatinumStock *self, guint index, PlatinumConstants *constants);

/* How many rows the checkout's code has room for in a shop of this kind. */
guint platinum_stock_kind_get_limit (PlatinumStockKind kind, ItemProject *project);

/* How many badges (guints) open each tier of the common stock, from tier 1 on. It is empty if a
 * hack chooses the tier in another way. */
GArray *platinum_list_tiers (ItemProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumStock, platinum_stock_free)

G_END_DECLS
