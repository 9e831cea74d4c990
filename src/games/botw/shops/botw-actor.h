/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-game.h"
#include "games/botw/shops/botw-wares.h"

G_BEGIN_DECLS

/* What an actor pack says about the actor's shop. */
typedef struct
{
  char *name;
  BinaryOrder order;
  /* A travelling merchant, whose entries have no areas. */
  gboolean roams;
  /* The .bshop that its link names, or NULL. */
  char *shop_member;
  /* NULL unless the pack has that member. */
  Aamp *shop;
  /* The member as the pack stores it, without edits. */
  GBytes *stored_shop;
  /* BotwWareTables: none without a shop. */
  GArray *tables;
} BotwActor;

/* The pack of the actor @id, from the mod or else the game. NULL if there is none. */
BotwSource *botw_actor_find_pack (const BotwGame *game, const char *id);

/* Unsaved edits of a mod's shop count. The error does not name the file. */
BotwActor *botw_actor_read (const BotwSource *source, GError **error);
void botw_actor_free (BotwActor *self);

/* Whether the game keeps stock for its tables. Those of fairies, the dye shop and the like are
 * recipes or services. */
gboolean botw_actor_keeps_stock (const BotwActor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwActor, botw_actor_free)

G_END_DECLS
