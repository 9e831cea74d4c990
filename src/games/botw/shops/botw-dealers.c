/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-dealers"

#include "config.h"

#include "games/botw/shops/botw-dealers.h"

#include <stdlib.h>
#include <string.h>

#include "games/botw/mods/botw-parts.h"
#include "model/core/item-file-set.h"

struct _BotwDealerCache
{
  GMutex mutex;
  /* The ids of the game's own dealers, or NULL until the game has been searched. */
  GStrv in_game;
  /* From id to BotwDealer. */
  GHashTable *latest;
};

/* A search of the game's actor packs. */
typedef struct
{
  GPtrArray *sources;
  gboolean *is_dealer;
} Search;

static void
dealer_clear (gpointer data)
{
  BotwDealer *self = data;

  g_free (self->id);
  g_free (self->path);
  g_clear_pointer (&self->shops, g_ptr_array_unref);
  g_clear_pointer (&self->actor, botw_actor_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->pack, g_bytes_unref);
  g_clear_pointer (&self->edited_shop, g_bytes_unref);
}

static void
dealer_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, dealer_clear);
}

BotwDealerCache *
botw_dealer_cache_new (void)
{
  BotwDealerCache *self = g_atomic_rc_box_new0 (BotwDealerCache);

  g_mutex_init (&self->mutex);
  self->latest = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, dealer_unref);

  return self;
}

BotwDealerCache *
botw_dealer_cache_ref (BotwDealerCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
cache_clear (gpointer data)
{
  BotwDealerCache *self = data;

  g_hash_table_unref (self->latest);
  g_strfreev (self->in_game);
  g_mutex_clear (&self->mutex);
}

void
botw_dealer_cache_unref (BotwDealerCache *self)
{
  g_atomic_rc_box_release_full (self, cache_clear);
}

/* The game has some 8,000 actors. Only its people, and the oven in the Akkala lab, keep shops. */
static gboolean
may_keep_shop (const BotwCatalog *catalog, const char *id)
{
  const BotwActorInfo *info = botw_catalog_lookup (catalog, id);

  return info == NULL || info->is_npc || strstr (id, "AncientOven") != NULL;
}

static void
search_pack (guint index, gpointer data)
{
  const Search *search = data;
  g_autoptr (BotwActor) actor = botw_actor_read (g_ptr_array_index (search->sources, index), NULL);

  search->is_dealer[index] = actor == NULL || actor->shop != NULL;
}

static GStrv
search_game (const BotwGame *game, const BotwCatalog *catalog, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) all = botw_game_list (game, BOTW_ACTOR_FOLDER, BOTW_ACTOR_SUFFIX);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autofree gboolean *is_dealer = g_new0 (gboolean, all->len);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < all->len; i++)
    {
      BotwSource *source = g_ptr_array_index (all, i);

      if (!source->in_mod && may_keep_shop (catalog, source->name))
        g_ptr_array_add (sources, source);
    }

  if (!item_job_spread (job, sources->len, search_pack, &(Search){ sources, is_dealer }, error))
    return NULL;

  for (guint i = 0; i < sources->len; i++)
    if (is_dealer[i])
      g_strv_builder_add (ids, ((const BotwSource *) g_ptr_array_index (sources, i))->name);

  return g_strv_builder_end (ids);
}

static void
add_mod_actors (GHashTable *ids, const BotwCatalog *catalog, ItemFiles *files, const char *mod_root)
{
  g_autofree char *folder = g_strconcat (mod_root, BOTW_ACTOR_FOLDER, NULL);
  g_auto (GStrv) paths = botw_parts_list_files (files, folder);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *id = g_path_get_basename (paths[i]);

      if (!g_str_has_suffix (id, BOTW_ACTOR_SUFFIX) || !g_utf8_validate (id, -1, NULL))
        continue;

      id[strlen (id) - strlen (BOTW_ACTOR_SUFFIX)] = '\0';
      if (may_keep_shop (catalog, id))
        g_hash_table_add (ids, g_steal_pointer (&id));
    }
}

/* NULL unless an edit has changed the shop. */
static GBytes *
dup_edited_shop (const BotwSource *source, const BotwActor *actor)
{
  g_autofree char *part = NULL;

  if (actor == NULL || actor->shop_member == NULL)
    return NULL;

  part = botw_part_path (source->path, actor->shop_member);

  return item_files_peek (source->files, part, NULL);
}

static GBytes *
dup_stored_pack (const BotwSource *source)
{
  const char *path = source->path;
  ItemFiles *files = botw_parts_find_stored (source->files, &path);

  return item_files_read (files, path, NULL);
}

/* A file that has not changed is the same GBytes in every snapshot. */
static gboolean
is_up_to_date (const BotwDealer *dealer, const BotwSource *source)
{
  g_autoptr (GBytes) pack = dup_stored_pack (source);
  g_autoptr (GBytes) edited_shop = dup_edited_shop (source, dealer->actor);

  return dealer->pack == pack && dealer->edited_shop == edited_shop &&
         dealer->in_mod == source->in_mod;
}

static BotwDealer *
dealer_new (const char *id, const BotwSource *source, const char *mod_root)
{
  BotwDealer *self = g_atomic_rc_box_new0 (BotwDealer);

  self->id = g_strdup (id);
  self->in_mod = source->in_mod;
  if (source->in_mod)
    self->path = g_strdup (source->path);
  else
    self->path = g_strconcat (mod_root, source->path, NULL);

  self->pack = dup_stored_pack (source);
  self->actor = botw_actor_read (source, &self->error);
  self->edited_shop = dup_edited_shop (source, self->actor);

  return self;
}

/* The cache keeps the result. NULL if the actor has no pack. */
static BotwDealer *
get_dealer (BotwDealerCache *cache, const BotwGame *game, const char *mod_root, const char *id)
{
  g_autoptr (BotwSource) source = botw_actor_find_pack (game, id);
  BotwDealer *dealer = g_hash_table_lookup (cache->latest, id);

  if (source == NULL)
    return NULL;
  if (dealer != NULL && is_up_to_date (dealer, source))
    return dealer;

  dealer = dealer_new (id, source, mod_root);
  g_hash_table_replace (cache->latest, dealer->id, dealer);

  return dealer;
}

GPtrArray *
botw_dealers_read (BotwDealerCache *cache,
                   const BotwGame *game,
                   const BotwCatalog *catalog,
                   ItemFiles *files,
                   const char *mod_root,
                   ItemJob *job,
                   GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMutexLocker) locker = NULL;
  g_auto (GStrv) sorted = NULL;
  GPtrArray *dealers;

  g_return_val_if_fail (cache != NULL && game != NULL && catalog != NULL && mod_root != NULL, NULL);

  locker = g_mutex_locker_new (&cache->mutex);
  if (cache->in_game == NULL)
    cache->in_game = search_game (game, catalog, job, error);
  if (cache->in_game == NULL)
    return NULL;

  for (guint i = 0; cache->in_game[i] != NULL; i++)
    g_hash_table_add (ids, g_strdup (cache->in_game[i]));
  add_mod_actors (ids, catalog, files, mod_root);

  sorted = item_paths_sorted (ids);
  dealers = g_ptr_array_new_with_free_func (dealer_unref);
  for (guint i = 0; sorted[i] != NULL; i++)
    {
      BotwDealer *dealer = get_dealer (cache, game, mod_root, sorted[i]);

      if (dealer != NULL && (dealer->actor == NULL || dealer->actor->shop != NULL))
        g_ptr_array_add (dealers, g_atomic_rc_box_acquire (dealer));
    }

  return dealers;
}

static int
compare_id_to_dealer (const void *id, const void *element)
{
  return strcmp (id, (*(BotwDealer *const *) element)->id);
}

BotwDealer *
botw_dealers_lookup (const GPtrArray *dealers, const char *id)
{
  BotwDealer **found;

  g_return_val_if_fail (dealers != NULL && id != NULL, NULL);

  if (dealers->len == 0)
    return NULL;

  found = bsearch (id, dealers->pdata, dealers->len, sizeof (gpointer), compare_id_to_dealer);

  return found != NULL && (*found)->actor != NULL ? *found : NULL;
}
