/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-game.h"

G_BEGIN_DECLS

/* What the game calls its actors, and what they cost: the names in its message files and the prices
 * in ActorInfo. A catalog never changes. Without the game's files it is empty. */
typedef struct _BotwCatalog BotwCatalog;

#define BOTW_MAX_ACTORS 100000

typedef enum
{
  BOTW_PRICE_BUYING,
  BOTW_PRICE_CRAFTING,
  /* In Kilton's currency. */
  BOTW_PRICE_MON,
  BOTW_N_PRICES,
} BotwPriceKind;

/* One actor of ActorInfo. */
typedef struct
{
  char *id;
  /* The actor that the game treats this one as, and whose name this one uses if it has none. May be
   * NULL. */
  char *group;
  gboolean is_npc;
  /* A shop could sell it. An arrow in flight has a price too, but shops sell another actor. */
  gboolean is_goods;
  /* Negative where the actor has none. */
  gint32 prices[BOTW_N_PRICES];
} BotwActorInfo;

/* The names are in the user's language if the game has it, and otherwise in English or any other.
 * If the files are those that @previous was read from, this is a reference to @previous, which may
 * be NULL. */
BotwCatalog *botw_catalog_load (const BotwGame *game, BotwCatalog *previous);
BotwCatalog *botw_catalog_ref (BotwCatalog *self);
void botw_catalog_unref (BotwCatalog *self);

/* Whether it has neither names nor prices. */
gboolean botw_catalog_is_empty (const BotwCatalog *self);

/* Why a file that is there could not be read, or NULL. The message names the file. */
const GError *botw_catalog_get_error (const BotwCatalog *self);

/* The BotwActorInfos, or NULL if there is no ActorInfo. */
const GPtrArray *botw_catalog_get_actors (const BotwCatalog *self);
const BotwActorInfo *botw_catalog_lookup (const BotwCatalog *self, const char *id);

/* These give NULL if the actor has no name. The first also takes the name of the actor's group. */
const char *botw_catalog_get_name (const BotwCatalog *self, const char *id);
const char *botw_catalog_get_own_name (const BotwCatalog *self, const char *id);

/* Whether @name is the actor's name, in any letter case and with either kind of apostrophe. */
gboolean botw_catalog_is_named (const BotwCatalog *self, const char *id, const char *name);

/* "Beedle (Npc_TripMaster_00)", or just the id. */
char *botw_catalog_describe (const BotwCatalog *self, const char *id);

/* Negative if it is not known. */
gint32 botw_catalog_get_price (const BotwCatalog *self, const char *id, BotwPriceKind kind);

/* Whether this is one of the developers' dealers, which have entries but are not in the game. */
gboolean botw_catalog_is_test_dealer (const BotwCatalog *self, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwCatalog, botw_catalog_unref)

G_END_DECLS
