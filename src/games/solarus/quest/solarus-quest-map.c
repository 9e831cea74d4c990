/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-map"

#include "config.h"

#include "games/solarus/quest/solarus-quest-formats.h"

#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"

static const char *const kinds[SOLARUS_N_ENTITY_TYPES] = {
  [SOLARUS_ENTITY_PICKABLE] = "pickable",   [SOLARUS_ENTITY_DESTRUCTIBLE] = "destructible",
  [SOLARUS_ENTITY_CHEST] = "chest",         [SOLARUS_ENTITY_ENEMY] = "enemy",
  [SOLARUS_ENTITY_SHOP_ITEM] = "shop_item", [SOLARUS_ENTITY_SHOP_TREASURE] = "shop_treasure",
  [SOLARUS_ENTITY_DOOR] = "door",           [SOLARUS_ENTITY_NPC] = "npc",
};

/* The engine takes an empty string as none. @slot may be NULL. */
static char *
read_name (LuaData *data, const LuaValue *value, SolarusSlot *slot)
{
  g_autofree char *name = lua_data_dup_string (data, value);

  if (name == NULL || name[0] == '\0')
    return NULL;

  if (slot != NULL)
    slot->span = lua_lexer_get_inside (&data->lexer, &value->token);
  return g_steal_pointer (&name);
}

static char *
get_name (LuaData *data, const LuaValue *table, const char *key, SolarusSlot *slot)
{
  return read_name (data, lua_data_find (data, table, key, LUA_VALUE_STRING), slot);
}

static void
read_treasure (LuaData *data, GBytes *text, const LuaValue *table, SolarusEntity *entity)
{
  const LuaValue *item = (solarus_entity_is_shop (entity) ? lua_data_require : lua_data_find) (
    data, table, "treasure_name", LUA_VALUE_STRING);
  const LuaValue *variant = lua_data_find (data, table, "treasure_variant", LUA_VALUE_NUMBER);

  entity->item = read_name (data, item, &entity->item_slot);
  entity->variant = lua_data_to_integer (data, variant, 1);
  entity->flag = get_name (data, table, "treasure_savegame_variable", NULL);

  if (variant != NULL)
    entity->variant_slot.span = variant->span;
  else if (item != NULL)
    entity->variant_slot = (SolarusSlot){
      { item->span.end, item->span.end },
      solarus_format_next_member (text, item, "treasure_variant = "),
    };
}

static void
read_offer (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  const LuaValue *price = lua_data_require (data, table, "price", LUA_VALUE_NUMBER);

  entity->price = lua_data_to_integer (data, price, 0);
  if (price != NULL)
    entity->price_slot.span = price->span;
  entity->dialog = read_name (data, lua_data_require (data, table, "dialog", LUA_VALUE_STRING),
                              &entity->dialog_slot);
}

/* An item's condition is "ID" or "ID:VARIANT". */
static void
read_lock (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  g_autofree char *method = get_name (data, table, "opening_method", NULL);
  TextSpan *span = &entity->named_slot.span;
  const char *colon;

  if (g_strcmp0 (method, "interaction_if_savegame_variable") == 0)
    entity->condition = get_name (data, table, "opening_condition", NULL);
  else if (g_strcmp0 (method, "interaction_if_item") == 0)
    entity->named = get_name (data, table, "opening_condition", &entity->named_slot);

  if (entity->named == NULL)
    return;

  entity->named[strcspn (entity->named, ":")] = '\0';
  colon = memchr (data->lexer.data + span->start, ':', span->end - span->start);
  if (colon != NULL)
    span->end = colon - data->lexer.data;
}

static void
read_behavior (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  g_autofree char *behavior = get_name (data, table, "behavior", &entity->named_slot);

  if (behavior == NULL || !g_str_has_prefix (behavior, SOLARUS_BEHAVIOR_PREFIX))
    return;

  entity->named = g_strdup (behavior + strlen (SOLARUS_BEHAVIOR_PREFIX));
  entity->named_slot.prefix = g_strdup (SOLARUS_BEHAVIOR_PREFIX);
}

static void
read_entity (LuaData *data, GBytes *text, const LuaValue *table, SolarusEntity *entity)
{
  SolarusEntityType type = entity->type;

  entity->name = get_name (data, table, "name", NULL);
  entity->layer = lua_data_get_integer (data, table, "layer", 0);
  entity->x = lua_data_get_integer (data, table, "x", 0);
  entity->y = lua_data_get_integer (data, table, "y", 0);

  if (type == SOLARUS_ENTITY_NPC)
    read_behavior (data, table, entity);
  else if (type != SOLARUS_ENTITY_DOOR)
    read_treasure (data, text, table, entity);

  if (solarus_entity_is_shop (entity))
    read_offer (data, table, entity);
  if (type == SOLARUS_ENTITY_DOOR || type == SOLARUS_ENTITY_CHEST)
    read_lock (data, table, entity);
  if (type == SOLARUS_ENTITY_DOOR || type == SOLARUS_ENTITY_ENEMY)
    entity->state = get_name (data, table, "savegame_variable", NULL);
}

static gpointer
parse_map (const char *path, GBytes *text, GError **error)
{
  SolarusMap *map = solarus_map_new ();
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  lua_data_init (&data, text);
  while ((table = lua_data_next (&data)) != NULL)
    {
      for (SolarusEntityType type = 0; type < SOLARUS_N_ENTITY_TYPES; type++)
        {
          if (lua_data_is_kind (&data, kinds[type]))
            read_entity (&data, text, table,
                         solarus_map_add (map, type, data.span.start, data.kind.position));
        }

      if (data.failed)
        g_array_set_size (map->entities, map->entities->len - 1);
    }

  map->fault = lua_data_dup_fault (&data, &map->fault_position);
  return map;
}

const ItemParser solarus_quest_map_parser = { parse_map, (GDestroyNotify) solarus_map_clear };
