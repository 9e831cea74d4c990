/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/catalog/botw-catalog.h"
#include "games/botw/shops/botw-actor.h"
#include "model/core/item-job.h"

G_BEGIN_DECLS

/* An actor pack as one snapshot has it. Snapshots share a dealer while its files are the same. */
typedef struct
{
  char *id;
  /* The pack's place in the mod, whether it is there yet or not. */
  char *path;
  gboolean in_mod;
  /* Either the pack was read, or there is an error. */
  BotwActor *actor;
  GError *error;
  /* Its ItemShops, once they have been asked for. */
  GPtrArray *shops; /* atomic */

  /*< private >*/
  GBytes *pack;
  GBytes *edited_shop;
} BotwDealer;

/* Remembers which of the game's actors have shops, and the dealers that were read last. All
 * snapshots with the same game and catalog share one, and a mutex in it lets any thread use it. */
typedef struct _BotwDealerCache BotwDealerCache;

BotwDealerCache *botw_dealer_cache_new (void);
BotwDealerCache *botw_dealer_cache_ref (BotwDealerCache *self);
void botw_dealer_cache_unref (BotwDealerCache *self);

/* The BotwDealers that have a shop or cannot be read, sorted by id. The mod's packs are under
 * @mod_root in @files. Fails only if @job is cancelled. */
GPtrArray *botw_dealers_read (BotwDealerCache *cache,
                              const BotwGame *game,
                              const BotwCatalog *catalog,
                              ItemFiles *files,
                              const char *mod_root,
                              ItemJob *job,
                              GError **error);

/* The dealer with this id in such a list, if it was read. Otherwise NULL. */
BotwDealer *botw_dealers_lookup (const GPtrArray *dealers, const char *id);

G_END_DECLS
