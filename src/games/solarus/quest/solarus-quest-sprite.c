/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-sprite"

#include "config.h"

#include "games/solarus/quest/solarus-quest-formats.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-edits.h"

typedef struct
{
  const char *key;
  gsize offset;
} Member;

static const Member members[] = {
  { "x", offsetof (SolarusDirection, x) },
  { "y", offsetof (SolarusDirection, y) },
  { "frame_width", offsetof (SolarusDirection, width) },
  { "frame_height", offsetof (SolarusDirection, height) },
  { "origin_x", offsetof (SolarusDirection, origin_x) },
  { "origin_y", offsetof (SolarusDirection, origin_y) },
  { "num_frames", offsetof (SolarusDirection, n_frames) },
  { "num_columns", offsetof (SolarusDirection, n_columns) },
};

static gint64
get_member (const SolarusDirection *direction, const Member *member)
{
  return G_STRUCT_MEMBER (gint64, direction, member->offset);
}

/* What a member that is left out stands for. */
static gint64
get_default (const SolarusDirection *direction, const Member *member)
{
  if (member->offset == offsetof (SolarusDirection, n_columns))
    return direction->n_frames;

  return member->offset == offsetof (SolarusDirection, n_frames) ? 1 : 0;
}

static void
read_direction (LuaData *data, const LuaValue *table, SolarusAnimation *animation)
{
  SolarusDirection direction = { 0 };

  if (table->type != LUA_VALUE_TABLE)
    lua_data_fail (data, table->token.position, _ ("A direction must be a table"));

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    G_STRUCT_MEMBER (gint64, &direction, members[i].offset) =
      lua_data_get_integer (data, table, members[i].key, get_default (&direction, &members[i]));

  g_array_append_val (animation->directions, direction);
}

static void
read_animation (LuaData *data, const LuaValue *table, SolarusSprite *sprite)
{
  const LuaValue *name = lua_data_require (data, table, "name", LUA_VALUE_STRING);
  const LuaValue *source = lua_data_require (data, table, "src_image", LUA_VALUE_STRING);
  const LuaValue *directions = lua_data_require (data, table, "directions", LUA_VALUE_TABLE);
  g_autofree char *id = lua_data_dup_string (data, name);
  g_autofree char *image = lua_data_dup_string (data, source);
  g_autoptr (SolarusAnimation) animation = NULL;

  if (data->failed)
    return;

  animation = solarus_animation_new (id, image);
  animation->frame_delay = lua_data_get_integer (data, table, "frame_delay", 0);
  animation->loop_frame = lua_data_get_integer (data, table, "frame_to_loop_on", -1);
  animation->position = data->kind.position;
  animation->span = data->span;
  animation->name_span = lua_lexer_get_inside (&data->lexer, &name->token);
  for (const LuaValue *each = NULL; (each = lua_value_next (directions, each)) != NULL;)
    read_direction (data, each, animation);

  if (g_hash_table_contains (sprite->animations, id))
    lua_data_fail (data, name->token.position, _ ("There is already an animation “%s”"), id);
  if (!data->failed)
    solarus_sprite_add (sprite, g_steal_pointer (&animation));
}

static gpointer
parse_sprite (const char *path, GBytes *text, GError **error)
{
  SolarusSprite *sprite = solarus_sprite_new ();
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  lua_data_init (&data, text);
  while ((table = lua_data_next (&data)) != NULL)
    {
      if (lua_data_is_kind (&data, "animation"))
        read_animation (&data, table, sprite);
    }

  sprite->fault = lua_data_dup_fault (&data, &sprite->fault_position);
  return sprite;
}

const ItemParser solarus_quest_sprite_parser = { parse_sprite,
                                                 (GDestroyNotify) solarus_sprite_clear };

/* As the Solarus editor writes it. */
static char *
format_direction (const SolarusDirection *direction)
{
  GString *out = g_string_new ("{");

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      gint64 value = get_member (direction, &members[i]);

      if (members[i].offset < offsetof (SolarusDirection, n_frames) ||
          value != get_default (direction, &members[i]))
        g_string_append_printf (out, "%s %s = %" G_GINT64_FORMAT, i > 0 ? "," : "", members[i].key,
                                value);
    }

  return g_string_free_and_steal (g_string_append (out, " }"));
}

static char *
format_animation (const SolarusAnimation *animation)
{
  g_autofree char *name = lua_quote (animation->name, '"');
  g_autofree char *image = lua_quote (animation->image, '"');
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "animation{\n  name = %s,\n  src_image = %s,\n", name, image);
  if (animation->frame_delay != 0)
    g_string_append_printf (out, "  frame_delay = %" G_GINT64_FORMAT ",\n", animation->frame_delay);
  if (animation->loop_frame >= 0)
    g_string_append_printf (out, "  frame_to_loop_on = %" G_GINT64_FORMAT ",\n",
                            animation->loop_frame);

  g_string_append (out, "  directions = {\n");
  for (guint i = 0; i < animation->directions->len; i++)
    {
      g_autofree char *direction =
        format_direction (&g_array_index (animation->directions, SolarusDirection, i));

      g_string_append_printf (out, "    %s,\n", direction);
    }

  return g_string_free_and_steal (g_string_append (out, "  },\n}\n"));
}

/* Adds a member after @last, or as the only one of @table if that is NULL. */
static void
add_member (
  GArray *edits, GBytes *text, const LuaValue *table, const LuaValue *last, const char *member)
{
  if (last != NULL)
    text_edits_take (edits, (TextSpan){ last->span.end, last->span.end },
                     solarus_format_next_member (text, last, member));
  else
    text_edits_take (edits, (TextSpan){ table->token.span.end, table->token.span.end },
                     g_strconcat (" ", member, ",", NULL));
}

static void
update_direction (GArray *edits,
                  LuaData *data,
                  GBytes *text,
                  const LuaValue *table,
                  const SolarusDirection *direction)
{
  const LuaValue *last = NULL;

  for (const LuaValue *each = NULL; (each = lua_value_next (table, each)) != NULL;)
    last = each;

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      const LuaValue *old = lua_data_find (data, table, members[i].key, LUA_VALUE_NUMBER);
      gint64 value = get_member (direction, &members[i]);
      g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, value);
      g_autofree char *member = g_strconcat (members[i].key, " = ", number, NULL);

      if (value == lua_data_to_integer (data, old, get_default (direction, &members[i])))
        continue;

      if (old != NULL)
        text_edits_take (edits, old->span, g_steal_pointer (&number));
      else
        add_member (edits, text, table, last, member);
    }
}

/* Changes the image and the directions value by value, so that all else stays as it is written. */
static void
update_animation (GArray *edits,
                  LuaData *data,
                  GBytes *text,
                  const LuaValue *table,
                  const SolarusAnimation *animation)
{
  const LuaValue *directions = lua_data_find (data, table, "directions", LUA_VALUE_TABLE);
  const LuaValue *last = NULL;

  text_edits_take (edits, lua_data_find (data, table, "src_image", LUA_VALUE_STRING)->span,
                   lua_quote (animation->image, '"'));

  for (guint i = 0; i < animation->directions->len; i++)
    {
      const SolarusDirection *direction =
        &g_array_index (animation->directions, SolarusDirection, i);
      const LuaValue *old = lua_value_next (directions, last);
      g_autofree char *member = format_direction (direction);

      if (old != NULL)
        update_direction (edits, data, text, last = old, direction);
      else
        add_member (edits, text, directions, last, member);
    }
}

GBytes *
solarus_quest_put_animation (GBytes *text,
                             const SolarusAnimation *old,
                             const SolarusAnimation *animation)
{
  g_autoptr (GArray) edits = text_edits_new ();
  g_autofree char *lines = NULL;
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (animation != NULL, NULL);

  lines = format_animation (animation);

  if (old == NULL)
    solarus_edits_append (edits, text, lines);

  lua_data_init (&data, text);
  while (old != NULL && (table = lua_data_next (&data)) != NULL)
    {
      if (data.span.start == old->span.start)
        update_animation (edits, &data, text, table, animation);
    }

  return text_edits_apply (edits, text);
}
