/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-list.h"
#include "games/platinum/shops/platinum-cells.h"

G_BEGIN_DECLS

#define PLATINUM_MARTS_PATH "include/data/mart_items.h"
#define PLATINUM_COMMON_SHOP "PokeMartCommonItems"
#define PLATINUM_SHOP_END "SHOP_ITEM_END"

/* Tiers count from 1. */
#define PLATINUM_N_TIERS 6

/* One row of a shop. */
typedef struct
{
  /* The item as it is written, which need not be the name of one. */
  char *id;
  CTokens item;
  /* Empty outside the common stock, and in a row of it that is not { item, tier }. */
  CTokens tier;
} PlatinumStock;

typedef struct
{
  /* The array's name, and that name in plain words. */
  char *name;
  char *title;
  /* The stock that all Poké Marts share, whose rows have tiers. */
  gboolean common;
  /* PlatinumStocks: the elements of @list up to SHOP_ITEM_END. */
  GArray *stock;
  CList *list;
  const CToken *declaration;
  /* What stands between the square brackets, which is mostly nothing. */
  CTokens size;
} PlatinumShop;

/* The item shops. Arrays of seals and decorations are left out. */
typedef struct
{
  PlatinumSource *file;
  /* PlatinumShops, in file order. */
  GPtrArray *shops;
  /* What keeps the file, or an array, from being read. */
  GPtrArray *diagnostics;
} PlatinumMarts;

extern const ItemField platinum_tier_field;

/* How many badges open a tier. */
guint platinum_tier_get_badges (guint tier);

/* "From 3 badges" */
char *platinum_tier_describe (guint tier);

/* Neither returns NULL. The second takes @file. */
PlatinumMarts *platinum_marts_load (ItemFiles *files);
PlatinumMarts *platinum_marts_new_take (PlatinumSource *file);
void platinum_marts_free (PlatinumMarts *self);

/* By the array's name, with a "did you mean" in the error. */
const PlatinumShop *
platinum_marts_find (const PlatinumMarts *self, const char *name, GError **error);

/* How many items the game can show in the shop. */
guint platinum_shop_get_limit (const PlatinumShop *self);
const PlatinumStock *platinum_shop_get_stock (const PlatinumShop *self, guint index);
gboolean platinum_shop_find (const PlatinumShop *self, const char *id, guint *index);

/* The tier at which a row of the common stock goes on sale, or 0 if never or if there is no
 * telling. */
guint platinum_stock_get_tier (const PlatinumMarts *marts,
                               const PlatinumStock *stock,
                               PlatinumConstants *constants);

void platinum_marts_check (ItemFiles *files, PlatinumConstants *constants, GPtrArray *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumMarts, platinum_marts_free)

G_END_DECLS
