/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/rstb.h"
#include "games/botw/mods/botw-resources.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The resource size table of a mod. The game crashes on a file that is larger than its entry. */

/* From the root of a game or a mod. */
#define BOTW_SIZE_TABLE "System/Resource/ResourceSizeTable.product.srsizetable"

/* The table that is in effect for a mod, with its files. */
typedef struct
{
  /* Where the mod has its table, or would have it. */
  char *path;
  /* The mod's own, else the game's, else NULL. */
  Rstb *table;
  gboolean is_own;
  /* NULL if the game is not available. */
  Rstb *game_table;

  /*< private >*/
  ItemFiles *files;
  char *main_root;
  GBytes *stored;
} BotwSizes;

/* For the mod whose root for the base game is @main_root. A game for another platform than @order
 * does not count. It fails if a table cannot be read. */
BotwSizes *
botw_sizes_new (ItemFiles *files, const char *main_root, BinaryOrder order, GError **error);
void botw_sizes_free (BotwSizes *self);

/* Raises the table for every resource whose needs we can work out, and never lowers an entry. The
 * files in @newer, which may be NULL, count in place of the mod's. */
void botw_sizes_raise (BotwSizes *self, const ItemFileSet *newer);

/* What the table's file must now hold, or NULL if nothing has changed. */
GBytes *botw_sizes_dup_changed (const BotwSizes *self);

/* Raises the table and writes it into the mod, even if it is just the game's. */
gboolean botw_sizes_write (BotwSizes *self, ItemEdit *edit, GError **error);

/* Without a table, all that is known is the retail entry for the shop data. Reports if @size bytes
 * of it, in @file, need more. */
void botw_sizes_check_shop_data (
  ItemFiles *files, const char *file, gsize size, BinaryOrder order, GPtrArray *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwSizes, botw_sizes_free)

G_END_DECLS
