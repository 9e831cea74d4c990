/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-game.h"
#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

/* An object that a dealer has on display. */
typedef struct
{
  char *item;
  guint32 map_id;
  /* NULL if its ForSale link leads to nothing in the unit. */
  char *dealer;
  /* BotwHashes, in no order. */
  GArray *sold_out_flags;
} BotwDisplay;

/* What a map unit, such as G-6_Static.smubin, says about shops. */
typedef struct
{
  /* From the file's name, as the game has it, wherever the objects stand. */
  BotwCell cell;
  /* The set of the names of its actors. */
  GHashTable *actors;
  GArray *displays;
} BotwUnit;

/* The BotwSources of the main field's units, as botw_game_list_units() gives them. */
GPtrArray *botw_unit_list (const BotwGame *game, GError **error);

/* @source is one of those. The error does not name the file. */
BotwUnit *botw_unit_read (const BotwSource *source, GError **error);
void botw_unit_free (BotwUnit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwUnit, botw_unit_free)

G_END_DECLS
