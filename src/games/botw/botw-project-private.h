/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-names.h"
#include "games/botw/botw-project.h"

G_BEGIN_DECLS

struct _BotwProject
{
  ItemProject parent_instance;

  char *file;
  char *part;
  char *mod_root;
  gboolean packed;
  /* The mod's BotwRoots, or NULL if the project is not laid out as one. */
  GArray *roots;
  BotwGame *game;
  gboolean is_dump;
  /* Why the mod has no shop data, or NULL. */
  GError *shop_error;

  /* The decompressed shop data, and its first values by hash. */
  GBytes *bytes;
  BotwShop *shop;
  GHashTable *entries;
  GHashTable *sold_out;
  /* From the hash of a "<Dealer>_<Item>" to a value with that dealer and item, wherever it is. */
  GHashTable *menus;
  /* From the hash of a "<Dealer>_SoldOut" to the dealer. */
  GHashTable *dealer_flags;

  BotwFlags *flags;
  GError *flags_error;
  /* The declarations as they were when the project was opened, or NULL. */
  BotwFlags *first_flags;
  BotwNames *learnt;

  BotwCatalog *catalog;
  BotwDealerCache *dealer_cache;
  /* These are made when first asked for. */
  GPtrArray *dealers;        /* atomic */
  GPtrArray *dealer_choices; /* atomic */
  GPtrArray *item_choices;   /* atomic */
  GPtrArray *goods_choices;  /* atomic */

  /* The shop data that an edit of this snapshot has written last. The next snapshot takes it from
   * here, and need not decode it. */
  GMutex written_mutex;
  GBytes *written_bytes;
  BotwShop *written_shop;
};

G_END_DECLS
