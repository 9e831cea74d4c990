/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-resources"

#include "config.h"

#include "games/solarus/quest/solarus-resources.h"

#include "formats/source/lua-data.h"

static const char *const kinds[SOLARUS_N_RESOURCE_TYPES] = {
  [SOLARUS_RESOURCE_ITEM] = "item",         [SOLARUS_RESOURCE_MAP] = "map",
  [SOLARUS_RESOURCE_LANGUAGE] = "language", [SOLARUS_RESOURCE_SOUND] = "sound",
  [SOLARUS_RESOURCE_FILE] = "file",
};

static void
clear_resource (gpointer data)
{
  SolarusResource *resource = data;

  g_free (resource->id);
  g_free (resource->description);
}

static void
clear_resources (gpointer data)
{
  SolarusResources *self = data;

  for (SolarusResourceType type = 0; type < SOLARUS_N_RESOURCE_TYPES; type++)
    g_array_unref (self->lists[type]);
  g_free (self->fault);
}

void
solarus_resources_unref (SolarusResources *self)
{
  g_atomic_rc_box_release_full (self, clear_resources);
}

static void
read_resource (SolarusResources *self,
               LuaData *data,
               const LuaValue *table,
               SolarusResourceType type)
{
  gboolean is_file = type == SOLARUS_RESOURCE_FILE;
  const LuaValue *id = lua_data_require (data, table, is_file ? "path" : "id", LUA_VALUE_STRING);
  const LuaValue *description = lua_data_find (data, table, "description", LUA_VALUE_STRING);
  SolarusResource resource = { .position = data->kind.position, .span = data->span };

  if (data->failed)
    return;

  resource.id = lua_data_dup_string (data, id);
  resource.id_span = lua_lexer_get_inside (&data->lexer, &id->token);
  resource.description = lua_data_dup_string (data, description);
  if (description != NULL)
    resource.description_span = description->span;
  else
    resource.description_span = (TextSpan){ id->span.end, id->span.end };
  g_array_append_val (self->lists[type], resource);
}

static gpointer
parse_resources (const char *path, GBytes *text, GError **error)
{
  SolarusResources *self = g_atomic_rc_box_new0 (SolarusResources);
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  for (SolarusResourceType type = 0; type < SOLARUS_N_RESOURCE_TYPES; type++)
    {
      self->lists[type] = g_array_new (FALSE, FALSE, sizeof (SolarusResource));
      g_array_set_clear_func (self->lists[type], clear_resource);
    }

  lua_data_init (&data, text);
  while ((table = lua_data_next (&data)) != NULL)
    {
      for (SolarusResourceType type = 0; type < SOLARUS_N_RESOURCE_TYPES; type++)
        {
          if (lua_data_is_kind (&data, kinds[type]))
            read_resource (self, &data, table, type);
        }
    }

  self->fault = lua_data_dup_fault (&data, &self->fault_position);
  return self;
}

const ItemParser solarus_resources_parser = { parse_resources, clear_resources };
