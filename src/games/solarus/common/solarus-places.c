/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-places"

#include "config.h"

#include "games/solarus/common/solarus-places.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-entities.h"
#include "games/solarus/common/solarus-project-private.h"
#include "model/core/item-scan.h"

static gboolean
is_of_kind (const SolarusEntity *entity, const ItemPlaceKind *kind)
{
  return &solarus_entity_kinds[entity->type] == kind->use_kind;
}

/* "MAP:X,Y". Entities that share a place are told apart by "#2" and so on, counted in @seen. */
static char *
make_id (const char *map, const SolarusEntity *entity, GHashTable *seen)
{
  g_autofree char *id =
    g_strdup_printf ("%s:%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, map, entity->x, entity->y);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (seen, id)) + 1;

  g_hash_table_insert (seen, g_strdup (id), GUINT_TO_POINTER (count));

  if (count > 1)
    return g_strdup_printf ("%s#%u", id, count);

  return g_steal_pointer (&id);
}

static char *
make_use_key (const char *path, gsize offset)
{
  return g_strdup_printf ("%s:%" G_GSIZE_FORMAT, path, offset);
}

static void
add_place (GPtrArray *places,
           const SolarusMapEntry *map,
           const SolarusEntity *entity,
           GHashTable *seen,
           GHashTable *uses)
{
  g_autofree char *id = make_id (map->id, entity, seen);
  g_autofree char *key = make_use_key (map->path, entity->span.start);
  /* Translators: a map's name, and the x and y of a place on it. */
  g_autofree char *title =
    g_strdup_printf (_ ("%s, at %lld, %lld"), solarus_map_entry_get_title (map),
                     (long long) entity->x, (long long) entity->y);
  ItemPlace *place = item_places_add (places, id, title, map->path);

  g_set_object (&place->use, g_hash_table_lookup (uses, key));
  if (entity->name != NULL)
    place->alias = g_strconcat (map->id, ":", entity->name, NULL);
}

static void
list_places (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  const GArray *entries = solarus_project_get_maps (SOLARUS_PROJECT (project));
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < scan->uses->len; i++)
    {
      ItemUse *use = scan->uses->pdata[i];

      if (use->kind == kind->use_kind)
        g_hash_table_insert (uses, make_use_key (use->path, use->offset), use);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      const SolarusMapEntry *entry = &g_array_index (entries, SolarusMapEntry, i);
      g_autoptr (SolarusMap) map =
        solarus_project_read_map (SOLARUS_PROJECT (project), entry->path);

      for (guint j = 0; map->fault == NULL && j < map->entities->len; j++)
        {
          const SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, j);

          if (is_of_kind (entity, kind))
            add_place (places, entry, entity, seen, uses);
        }
    }
}

/* The entity of the request's place in its @map, or NULL. */
static const SolarusEntity *
find_entity (SolarusProject *project, const SolarusMap *map, const ItemUseRequest *request)
{
  const GArray *entries = solarus_project_get_maps (project);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *map_id = NULL;

  for (guint i = 0; map_id == NULL && i < entries->len; i++)
    {
      if (g_str_equal (g_array_index (entries, SolarusMapEntry, i).path, request->place->path))
        map_id = g_array_index (entries, SolarusMapEntry, i).id;
    }

  for (guint i = 0; map_id != NULL && map->fault == NULL && i < map->entities->len; i++)
    {
      const SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, i);
      g_autofree char *id =
        is_of_kind (entity, request->kind) ? make_id (map_id, entity, seen) : NULL;

      if (g_strcmp0 (id, request->place->id) == 0)
        return entity;
    }

  return NULL;
}

/* Keeps a treasure's flag, since scripts and saved games may refer to it. A shop's flag is not
 * kept, since the new item would sell only once, or not at all to a player who has bought the old
 * one. */
static GVariant *
choose_flag (SolarusProject *project, const ItemUseRequest *request, const SolarusEntity *entity)
{
  gboolean keeps = g_strcmp0 (entity->item, request->record->id) == 0;

  if (entity->flag != NULL && (keeps || !solarus_entity_is_shop (entity) ||
                               SOLARUS_PROJECT_GET_CLASS (project)->suggest_flag == NULL))
    return g_variant_new_string (entity->flag);

  return solarus_project_suggest_flag (project, request->place->path, entity->type,
                                       request->record->id);
}

static void
list_options (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  const ItemField *fields = solarus_entity_fields;
  g_autoptr (SolarusMap) map = NULL;
  const SolarusEntity *entity = NULL;

  item_options_add (options, &fields[SOLARUS_MEMBER_VARIANT], g_variant_new_int64 (1), NULL);
  if (request->place == NULL)
    return;

  map = solarus_project_read_map (SOLARUS_PROJECT (project), request->place->path);
  entity = find_entity (SOLARUS_PROJECT (project), map, request);
  if (entity == NULL)
    return;

  if (solarus_entity_is_shop (entity))
    item_options_add (options, &fields[SOLARUS_MEMBER_PRICE], g_variant_new_int64 (entity->price),
                      NULL);
  item_options_add (options, &fields[SOLARUS_MEMBER_FLAG],
                    choose_flag (SOLARUS_PROJECT (project), request, entity), NULL);
}

static gboolean
add (ItemProject *project, ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  SolarusProject *self = SOLARUS_PROJECT (project);
  g_autoptr (SolarusMap) map = solarus_project_read_map (self, request->place->path);
  g_autoptr (GArray) values = item_assignments_new ();
  const SolarusEntity *entity = find_entity (self, map, request);

  if (entity == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
                   _ ("%s has changed in the meantime; try again"), request->place->path);
      return FALSE;
    }

  item_assignments_set (values, &solarus_entity_fields[SOLARUS_MEMBER_ITEM],
                        g_variant_new_string (request->record->id));
  for (guint i = 0; i < request->options->len; i++)
    {
      const ItemAssignment *option = &g_array_index (request->options, ItemAssignment, i);

      item_assignments_set (values, option->field, option->value);
    }

  if (solarus_entity_is_shop (entity) && g_strcmp0 (entity->item, request->record->id) != 0 &&
      !solarus_shops_choose_dialog (self, edit, entity->dialog, values, error))
    return FALSE;

  return solarus_entity_change (self, edit, request->place->path, entity, values, error);
}

#define PLACE_KIND(key, label, place_label, type)                                                  \
  {                                                                                                \
    key, label, place_label, &solarus_entity_kinds[type], list_places, list_options, add           \
  }

/* clang-format off */
static const ItemPlaceKind chest =
  PLACE_KIND ("chest", N_ ("In a Chest"), N_ ("Chest"), SOLARUS_ENTITY_CHEST);
static const ItemPlaceKind pickable =
  PLACE_KIND ("pickable", N_ ("On the Ground"), N_ ("Place"), SOLARUS_ENTITY_PICKABLE);
static const ItemPlaceKind destructible =
  PLACE_KIND ("destructible", N_ ("Under a Pot or Bush"), N_ ("Pot or Bush"), SOLARUS_ENTITY_DESTRUCTIBLE);
static const ItemPlaceKind enemy =
  PLACE_KIND ("enemy", N_ ("Dropped by an Enemy"), N_ ("Enemy"), SOLARUS_ENTITY_ENEMY);
static const ItemPlaceKind shop_treasure =
  PLACE_KIND ("shop_treasure", N_ ("In Place of a Shop’s Offer"), N_ ("Offer"), SOLARUS_ENTITY_SHOP_TREASURE);
static const ItemPlaceKind shop_item =
  PLACE_KIND ("shop_item", N_ ("In Place of a Shop’s Offer"), N_ ("Offer"), SOLARUS_ENTITY_SHOP_ITEM);
/* clang-format on */

const ItemPlaceKind *const solarus_quest_place_kinds[] = { &chest, &pickable,      &destructible,
                                                           &enemy, &shop_treasure, NULL };
const ItemPlaceKind *const solarus_ini_place_kinds[] = { &chest, &pickable,  &destructible,
                                                         &enemy, &shop_item, NULL };
