/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-uses"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-entities.h"
#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"
#include "model/core/item-scan.h"

/* A treasure's ItemUse has the details "map", "layer", "x", "y" and "variant", and where there is
 * one, "name", "savegame_variable", "price" and "dialog". */
const ItemUseKind solarus_entity_kinds[SOLARUS_N_ENTITY_TYPES] = {
  [SOLARUS_ENTITY_PICKABLE] = { "pickable", N_ ("On the Ground") },
  [SOLARUS_ENTITY_DESTRUCTIBLE] = { "destructible", N_ ("Under Pots and Bushes") },
  [SOLARUS_ENTITY_CHEST] = { "chest", N_ ("In Chests") },
  [SOLARUS_ENTITY_ENEMY] = { "enemy", N_ ("Dropped by Enemies") },
  [SOLARUS_ENTITY_SHOP_ITEM] = { "shop_item", N_ ("In Shops") },
  [SOLARUS_ENTITY_SHOP_TREASURE] = { "shop_treasure", N_ ("In Shops") },
  [SOLARUS_ENTITY_DOOR] = { "door", N_ ("Opens Doors") },
  [SOLARUS_ENTITY_NPC] = { "npc", N_ ("Called by Characters") },
};

static const ItemUseKind chest_lock_kind = { "chest_lock", N_ ("Opens Chests") };
static const ItemUseKind script_kind = { "script", N_ ("Mentioned in Scripts") };

static void
add_text (ItemUse *use, const char *key, const char *text)
{
  if (text != NULL && text[0] != '\0')
    item_use_add_detail (use, key, g_variant_new_take_string (g_utf8_make_valid (text, -1)), NULL);
}

static ItemUse *
add_use (GPtrArray *uses,
         const char *id,
         const ItemUseKind *kind,
         const SolarusMapEntry *map,
         const SolarusEntity *entity)
{
  ItemUse *use = item_use_new (id, kind, map->path, entity->position.line);

  use->offset = entity->span.start;
  /* Translators: a map's name, and the x and y of a place on it. */
  use->summary = g_strdup_printf (_ ("%s, at %lld, %lld"), solarus_map_entry_get_title (map),
                                  (long long) entity->x, (long long) entity->y);

  add_text (use, "map", map->id);
  add_text (use, "name", entity->name);
  item_use_add_detail (use, "layer", g_variant_new_int64 (entity->layer), NULL);
  item_use_add_detail (use, "x", g_variant_new_int64 (entity->x), NULL);
  item_use_add_detail (use, "y", g_variant_new_int64 (entity->y), NULL);
  g_ptr_array_add (uses, use);

  return use;
}

static void
add_member (ItemUse *use, const SolarusEntity *entity, SolarusMember member)
{
  const ItemField *field = &solarus_entity_fields[member];

  item_use_add_detail (use, field->key, solarus_entity_dup_value (entity, member), field);
}

static void
add_entity_uses (GPtrArray *uses, const SolarusMapEntry *map, const SolarusEntity *entity)
{
  const ItemUseKind *kind = &solarus_entity_kinds[entity->type];
  ItemUse *use;

  if (entity->item != NULL)
    {
      use = add_use (uses, entity->item, kind, map, entity);
      use->swap = &solarus_entity_fields[SOLARUS_MEMBER_ITEM];
      add_member (use, entity, SOLARUS_MEMBER_VARIANT);
      if (solarus_entity_is_shop (entity))
        add_member (use, entity, SOLARUS_MEMBER_PRICE);
      add_text (use, "savegame_variable", entity->flag);
      add_text (use, "dialog", entity->dialog);
    }

  if (entity->named != NULL)
    {
      use = add_use (uses, entity->named,
                     entity->type == SOLARUS_ENTITY_CHEST ? &chest_lock_kind : kind, map, entity);
      use->swap = &solarus_entity_fields[SOLARUS_MEMBER_NAMED];
    }
}

/* The index of the first of each map's earlier uses, by path, for the maps that are unchanged. */
static GHashTable *
index_earlier (const GPtrArray *earlier, const char *const *changed)
{
  GHashTable *starts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = earlier != NULL ? earlier->len : 0; i > 0; i--)
    g_hash_table_insert (starts, ((ItemUse *) earlier->pdata[i - 1])->path,
                         GUINT_TO_POINTER (i - 1));

  for (guint i = 0; earlier != NULL && changed[i] != NULL; i++)
    {
      /* The resource list has the maps' names. */
      if (g_str_has_suffix (changed[i], SOLARUS_RESOURCE_LIST))
        g_hash_table_remove_all (starts);
      g_hash_table_remove (starts, changed[i]);
    }

  return starts;
}

static gboolean
reuse (GPtrArray *uses, const GPtrArray *earlier, GHashTable *starts, const char *path)
{
  gpointer start;

  if (!g_hash_table_lookup_extended (starts, path, NULL, &start))
    return FALSE;

  for (guint i = GPOINTER_TO_UINT (start);
       i < earlier->len && g_str_equal (((ItemUse *) earlier->pdata[i])->path, path); i++)
    g_ptr_array_add (uses, g_object_ref (earlier->pdata[i]));

  return TRUE;
}

/* An id that is no item is a use only where an item must stand, in a script that can run. */
static void
add_script_uses (ItemProject *project,
                 GPtrArray *uses,
                 const SolarusMentions *script,
                 gboolean runs)
{
  g_autoptr (GHashTable) items = solarus_mentions_find_items (script, project);
  const SolarusMention *last = NULL;

  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);
      gboolean exists = item_project_lookup (project, mention->word) != NULL;
      gboolean is_item = g_hash_table_contains (items, mention);
      ItemUse *use;

      if (solarus_mention_is_variable (mention))
        continue;
      if (last != NULL && last->word == mention->word &&
          last->position.line == mention->position.line)
        continue;

      /* A table's key for an item that is gone does no harm. */
      if (mention->kind == SOLARUS_MENTION_KEY && !(exists && is_item))
        continue;
      if (!exists && !(runs && is_item))
        continue;

      use = item_use_new (mention->word, &script_kind, script->path, mention->position.line);
      use->summary = g_filename_display_basename (script->path);
      g_ptr_array_add (uses, use);
      last = mention;
    }
}

gboolean
solarus_uses_find (ItemProject *project,
                   ItemScan *scan,
                   ItemScan *earlier,
                   const char *const *changed,
                   ItemJob *job,
                   GError **error)
{
  SolarusProject *self = SOLARUS_PROJECT (project);
  const GArray *entries = solarus_project_get_maps (self);
  g_autoptr (GHashTable) starts = index_earlier (earlier != NULL ? earlier->uses : NULL, changed);
  g_autoptr (GPtrArray) maps = solarus_project_read_maps (self, job, error);
  g_autoptr (GPtrArray) scripts = NULL;
  g_autoptr (GHashTable) running = NULL;

  if (maps == NULL)
    return FALSE;

  scripts = solarus_mentions_read_all (self, scan->unsearched, job, error);
  if (scripts == NULL)
    return FALSE;

  for (guint i = 0; i < maps->len; i++)
    {
      const SolarusMapEntry *entry = &g_array_index (entries, SolarusMapEntry, i);
      const SolarusMap *map = maps->pdata[i];
      const GArray *entities = map->entities;

      if (map->fault != NULL && item_files_exists (item_project_get_files (project), entry->path))
        item_note_unsearched (scan->unsearched, entry->path, map->fault);

      if (earlier != NULL && reuse (scan->uses, earlier->uses, starts, entry->path))
        continue;
      for (guint j = 0; j < entities->len; j++)
        add_entity_uses (scan->uses, entry, &g_array_index (entities, SolarusEntity, j));
    }

  running = solarus_mentions_find_running (self, scripts);
  for (guint i = 0; i < scripts->len; i++)
    add_script_uses (project, scan->uses, scripts->pdata[i],
                     g_hash_table_contains (running, scripts->pdata[i]));

  return TRUE;
}

static const SolarusEntity *
find_entity (const SolarusMap *map, const ItemUse *use, GError **error)
{
  for (guint i = 0; map->fault == NULL && i < map->entities->len; i++)
    {
      const SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, i);

      if (entity->span.start == use->offset)
        return entity;
    }

  if (map->fault != NULL)
    solarus_set_unread_error (error, use->path, map->fault_position, map->fault);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
                 _ ("%s has changed in the meantime; try again"), use->path);

  return NULL;
}

gboolean
solarus_uses_set (ItemProject *project,
                  ItemEdit *edit,
                  ItemUse *use,
                  const ItemField *field,
                  GVariant *value,
                  GError **error)
{
  g_autoptr (SolarusMap) map = solarus_project_read_map (SOLARUS_PROJECT (project), use->path);
  g_autoptr (GArray) values = item_assignments_new ();
  const SolarusEntity *entity = find_entity (map, use, error);

  if (entity == NULL)
    return FALSE;

  item_assignments_set (values, field, value);
  solarus_shops_note_swap (SOLARUS_PROJECT (project), edit, use->path, entity, values);
  return solarus_entity_change (SOLARUS_PROJECT (project), edit, use->path, entity, values, error);
}
