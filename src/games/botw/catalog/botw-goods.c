/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-goods"

#include "config.h"

#include "games/botw/catalog/botw-goods.h"

#include <glib/gi18n.h>

#include "games/botw/shops/botw-actor.h"
#include "model/core/item-field.h"

gboolean
botw_goods_exist (const BotwCatalog *catalog, const BotwGame *game, const char *id)
{
  g_autoptr (BotwSource) pack = NULL;

  g_return_val_if_fail (id != NULL, FALSE);

  if (botw_catalog_get_actors (catalog) == NULL || botw_catalog_lookup (catalog, id) != NULL)
    return TRUE;

  /* Mod managers add a mod's new actors to ActorInfo only when they install it. */
  pack = botw_actor_find_pack (game, id);

  return pack != NULL;
}

void
botw_goods_fail_ambiguous (const char *name, const GPtrArray *ids, GError **error)
{
  g_autoptr (GPtrArray) sorted = NULL;
  g_autofree char *list = NULL;

  g_return_if_fail (ids != NULL);

  sorted = g_ptr_array_new_from_array (ids->pdata, ids->len, NULL, NULL, NULL);
  g_ptr_array_sort_values (sorted, (GCompareFunc) g_strcmp0);
  g_ptr_array_add (sorted, NULL);
  list = g_strjoinv (", ", (GStrv) sorted->pdata);
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("Several actors are called “%s”. Give the id of one: %s"), name, list);
}

/* An actor that only borrows its name, such as a live crab or a plant in the ground, turns into the
 * item that has the name when the player takes it. */
static const char *
get_inventory_item (const BotwCatalog *catalog, const BotwActorInfo *info)
{
  if (info->group == NULL || botw_catalog_get_own_name (catalog, info->id) != NULL)
    return info->id;

  return info->group;
}

/* Of the actors for one item, prefer one that the game's shops sell, since it is known to work
 * there. */
static guint
rate_for_shops (const BotwCatalog *catalog, const BotwTable *entries, const char *id)
{
  guint rating = botw_catalog_get_own_name (catalog, id) != NULL;

  for (guint i = 0; i < entries->values->len; i++)
    if (g_strcmp0 (((const BotwValue *) g_ptr_array_index (entries->values, i))->item, id) == 0)
      rating += 2;

  return rating;
}

/* The best actor for each of the items that bear @name. */
static GPtrArray *
list_goods_named (const BotwCatalog *catalog, const BotwTable *entries, const char *name)
{
  const GPtrArray *actors = botw_catalog_get_actors (catalog);
  g_autoptr (GHashTable) best = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < actors->len; i++)
    {
      const BotwActorInfo *info = g_ptr_array_index (actors, i);
      const char *item = get_inventory_item (catalog, info);
      const char *rival = g_hash_table_lookup (best, item);

      if (!info->is_goods)
        continue;
      if (!botw_catalog_is_named (catalog, info->id, name) &&
          g_ascii_strcasecmp (info->id, name) != 0)
        continue;

      if (rival == NULL ||
          rate_for_shops (catalog, entries, info->id) > rate_for_shops (catalog, entries, rival))
        g_hash_table_insert (best, (gpointer) item, info->id);
    }

  return g_hash_table_get_values_as_ptr_array (best);
}

static void
fail_unknown (const BotwCatalog *catalog, const char *text, GError **error)
{
  const GPtrArray *actors = botw_catalog_get_actors (catalog);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree char *message = g_strdup_printf (_ ("The game has no item “%s”"), text);

  for (guint i = 0; i < actors->len; i++)
    {
      const BotwActorInfo *info = g_ptr_array_index (actors, i);
      const char *name = botw_catalog_get_name (catalog, info->id);

      if (info->is_goods)
        g_ptr_array_add (known, info->id);
      if (info->is_goods && name != NULL)
        g_ptr_array_add (known, (gpointer) name);
    }

  item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_ITEM, message, text, known);
}

char *
botw_goods_resolve (const BotwCatalog *catalog,
                    const BotwGame *game,
                    const BotwTable *entries,
                    const char *text,
                    GError **error)
{
  g_autoptr (GPtrArray) ids = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  if (botw_goods_exist (catalog, game, text))
    return g_strdup (text);

  ids = list_goods_named (catalog, entries, text);
  if (ids->len == 1)
    return g_strdup (g_ptr_array_index (ids, 0));

  if (ids->len > 1)
    botw_goods_fail_ambiguous (text, ids, error);
  else if (error != NULL)
    fail_unknown (catalog, text, error);

  return NULL;
}
