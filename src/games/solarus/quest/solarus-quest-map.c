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

/* In the order in which the Solarus editor writes them. */
static const struct
{
  SolarusMember member;
  const char *key;
  LuaValueType type;
} members[] = {
  { SOLARUS_MEMBER_NAME, "name", LUA_VALUE_STRING },
  { SOLARUS_MEMBER_LAYER, "layer", LUA_VALUE_NUMBER },
  { SOLARUS_MEMBER_X, "x", LUA_VALUE_NUMBER },
  { SOLARUS_MEMBER_Y, "y", LUA_VALUE_NUMBER },
  { SOLARUS_MEMBER_ITEM, "treasure_name", LUA_VALUE_STRING },
  { SOLARUS_MEMBER_VARIANT, "treasure_variant", LUA_VALUE_NUMBER },
  { SOLARUS_MEMBER_FLAG, "treasure_savegame_variable", LUA_VALUE_STRING },
  { SOLARUS_MEMBER_PRICE, "price", LUA_VALUE_NUMBER },
  { SOLARUS_MEMBER_DIALOG, "dialog", LUA_VALUE_STRING },
};

/* The engine takes an empty string as none. */
static char *
dup_name (LuaData *data, const LuaValue *table, const char *key)
{
  g_autofree char *name = lua_data_dup_member (data, table, key);

  return name != NULL && name[0] != '\0' ? g_steal_pointer (&name) : NULL;
}

static void
read_treasure (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  entity->item = dup_name (data, table, "treasure_name");
  entity->variant = lua_data_get_integer (data, table, "treasure_variant", 1);
  entity->flag = dup_name (data, table, "treasure_savegame_variable");
}

static void
read_offer (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  lua_data_require (data, table, "treasure_name", LUA_VALUE_STRING);
  entity->price =
    lua_data_to_integer (data, lua_data_require (data, table, "price", LUA_VALUE_NUMBER), 0);
  lua_data_require (data, table, "dialog", LUA_VALUE_STRING);
  entity->dialog = dup_name (data, table, "dialog");
}

/* An item's condition is "ID" or "ID:VARIANT". */
static void
read_lock (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  g_autofree char *method = dup_name (data, table, "opening_method");

  if (g_strcmp0 (method, "interaction_if_savegame_variable") == 0)
    entity->condition = dup_name (data, table, "opening_condition");
  else if (g_strcmp0 (method, "interaction_if_item") == 0)
    entity->named = dup_name (data, table, "opening_condition");

  if (entity->named != NULL)
    entity->named[strcspn (entity->named, ":")] = '\0';
}

static void
read_behavior (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  g_autofree char *behavior = dup_name (data, table, "behavior");

  if (behavior != NULL && g_str_has_prefix (behavior, SOLARUS_BEHAVIOR_PREFIX))
    entity->named = g_strdup (behavior + strlen (SOLARUS_BEHAVIOR_PREFIX));
}

static void
read_entity (LuaData *data, const LuaValue *table, SolarusEntity *entity)
{
  SolarusEntityType type = entity->type;

  entity->name = dup_name (data, table, "name");
  entity->layer = lua_data_get_integer (data, table, "layer", 0);
  entity->x = lua_data_get_integer (data, table, "x", 0);
  entity->y = lua_data_get_integer (data, table, "y", 0);

  if (type == SOLARUS_ENTITY_NPC)
    read_behavior (data, table, entity);
  else if (type != SOLARUS_ENTITY_DOOR)
    read_treasure (data, table, entity);

  if (solarus_entity_is_shop (entity))
    read_offer (data, table, entity);
  if (type == SOLARUS_ENTITY_DOOR || type == SOLARUS_ENTITY_CHEST)
    read_lock (data, table, entity);
  if (type == SOLARUS_ENTITY_DOOR || type == SOLARUS_ENTITY_ENEMY)
    entity->state = dup_name (data, table, "savegame_variable");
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
            read_entity (&data, table, solarus_map_add (map, type, data.span, data.kind.position));
        }

      if (data.failed)
        g_array_set_size (map->entities, map->entities->len - 1);
    }

  map->fault = lua_data_dup_fault (&data, &map->fault_position);
  return map;
}

/* The last member called @key, of any type. */
static const LuaValue *
find_member (const LuaData *data, const LuaValue *table, const char *key)
{
  const LuaValue *found = NULL;

  for (const LuaValue *each = NULL; (each = lua_value_next (table, each)) != NULL;)
    {
      g_autofree char *name = lua_lexer_dup_text (&data->lexer, &each->key);

      if (g_str_equal (name, key))
        found = each;
    }

  return found;
}

/* It keeps the kind of quotes that @old has. */
static char *
quote_like (const LuaData *data, const LuaValue *old, const char *text)
{
  return lua_quote (text, old != NULL && data->lexer.data[old->span.start] == '\'' ? '\'' : '"');
}

static GBytes *
set_named (GBytes *source, LuaData *data, const LuaValue *table, gboolean is_npc, const char *id)
{
  const LuaValue *old = find_member (data, table, is_npc ? "behavior" : "opening_condition");
  g_autofree char *before = lua_data_dup_string (data, old);
  g_autofree char *after = NULL;
  g_autofree char *literal = NULL;

  if (is_npc)
    after = g_strconcat (SOLARUS_BEHAVIOR_PREFIX, id, NULL);
  else
    after = g_strconcat (id, strchr (before, ':'), NULL);

  literal = quote_like (data, old, after);

  return text_splice (source, old->span, literal);
}

static GBytes *
remove_member (GBytes *source, const LuaData *data, const LuaValue *old)
{
  LuaLexer lexer = data->lexer;
  TextSpan span = { old->key.span.start, old->span.end };
  LuaToken next;

  /* In ["key"] = value, the key's token is not where the member begins. */
  if (old->key.type != LUA_TOKEN_WORD)
    return text_splice (source, old->span, "nil");

  lexer.offset = lexer.counted = span.end;
  if (lua_lexer_next (&lexer, &next, NULL) &&
      lua_lexer_is_any (&lexer, &next, (const char *const[]){ ",", ";", NULL }))
    span.end = next.span.end;

  return text_splice (source, solarus_widen_to_lines (source, span), "");
}

/* Adds members[@index] where the Solarus editor would have it. */
static GBytes *
add_member (
  GBytes *source, const LuaData *data, const LuaValue *table, gsize index, const char *literal)
{
  g_autofree char *member = g_strconcat (members[index].key, " = ", literal, NULL);
  g_autofree char *addition = NULL;
  const LuaValue *before = NULL;
  gsize offset = table->token.span.end;

  while (before == NULL && index > 0)
    before = find_member (data, table, members[--index].key);

  if (before != NULL)
    {
      offset = before->span.end;
      addition = solarus_format_next_member (source, before, member);
    }
  else
    {
      addition = g_strconcat (text_newline (source), "  ", member, ",", NULL);
    }

  return text_splice (source, (TextSpan){ offset, offset }, addition);
}

static GBytes *
set_member (
  GBytes *source, SolarusEntityType type, SolarusMember member, const char *value, GError **error)
{
  g_auto (LuaData) data = { 0 };
  g_autofree char *literal = NULL;
  const LuaValue *table;
  const LuaValue *old;
  gsize index = 0;

  lua_data_init (&data, source);
  table = lua_data_next (&data);
  g_return_val_if_fail (table != NULL, NULL);

  if (member == SOLARUS_MEMBER_NAMED)
    return set_named (source, &data, table, type == SOLARUS_ENTITY_NPC, value);

  if (member == SOLARUS_MEMBER_FLAG && value != NULL && !solarus_variable_check (value, error))
    return NULL;

  while (members[index].member != member)
    index++;

  old = find_member (&data, table, members[index].key);
  if (value == NULL)
    return old != NULL ? remove_member (source, &data, old) : g_bytes_ref (source);
  if (old == NULL && member == SOLARUS_MEMBER_VARIANT && g_str_equal (value, "1"))
    return g_bytes_ref (source);

  if (members[index].type == LUA_VALUE_STRING)
    literal = quote_like (&data, old, value);
  else
    literal = g_strdup (value);

  if (old == NULL)
    return add_member (source, &data, table, index, literal);

  return text_splice (source, old->span, literal);
}

const SolarusMapFormat solarus_quest_map_format = {
  .parser = { parse_map, (GDestroyNotify) solarus_map_clear },
  .set_member = set_member,
  .blank_offer = "shop_treasure{\n  layer = 0,\n}",
  .separator = "\n\n",
};
