/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/shops/botw-actor.h"
#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Edits of what a dealer sells from a menu, for a project that is a mod folder. */

/* The game in @folders with @project over it, if that is a mod. */
BotwGame *botw_sale_open_game (BotwProject *project, const char *const *folders, GError **error);

/* The dealer's pack, as the mod has it or else the game. It may have no shop. */
BotwActor *botw_sale_read_dealer (const BotwGame *game, const char *dealer, GError **error);

typedef struct
{
  const char *dealer;
  /* NULL for the dealer's first. */
  const char *table;
  /* If its number is 0, the table's first ware of that item, or else a new one. */
  BotwWare ware;
  /* Takes the ware off the table. */
  gboolean remove;
} BotwSale;

/* Writes the dealer's pack into the mod, and keeps the item's entry, its flag and the size table in
 * step. A new entry takes a look at all maps. */
gboolean botw_sale_apply (
  ItemEdit *edit, const char *const *folders, const BotwSale *sale, ItemJob *job, GError **error);

/* The table that @name stands for in a BotwSale. */
const BotwWareTable *
botw_sale_find_table (const BotwActor *dealer, const char *name, GError **error);

G_END_DECLS
