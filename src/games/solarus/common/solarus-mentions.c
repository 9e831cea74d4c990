/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-mentions"

#include "config.h"

#include "games/solarus/common/solarus-mentions.h"

#include <string.h>

#include "formats/source/lua-lexer.h"
#include "games/solarus/common/solarus-names.h"

#define WORD_CHUNK_SIZE 512

/* The engine's functions and table keys whose string names something other than an item. Sounds,
 * abilities and animations are often called what an item is. */
static const char *const other_namers[] = {
  "ability_get",
  "animation",
  "breed",
  "create",
  "create_sprite",
  "destruction_sound",
  "equipment_get_ability",
  "equipment_set_ability",
  "get_ability",
  "get_attack_consequence",
  "get_entities",
  "get_entity",
  "get_sprite",
  "has_ability",
  "has_entity",
  "model",
  "play_music",
  "play_sound",
  "set_ability",
  "set_animation",
  "set_attack_consequence",
  "set_can_traverse",
  "set_shadow",
  "set_sound_when_brandished",
  "set_sound_when_picked",
  "set_traversable_by",
  "sound",
  "sprite",
  NULL,
};

static void
clear_mentions (gpointer data)
{
  SolarusMentions *self = data;

  g_free (self->path);
  g_array_unref (self->mentions);
  g_array_unref (self->slots);
  g_string_chunk_free (self->words);
}

void
solarus_mentions_unref (SolarusMentions *self)
{
  g_atomic_rc_box_release_full (self, clear_mentions);
}

static void
add_string (SolarusMentions *self, const LuaLexer *lexer, const LuaToken *token)
{
  g_autofree char *text = lua_lexer_dup_text (lexer, token);
  g_autofree char *treasure = solarus_treasure_dialog_get_item (text);
  const char *word = treasure != NULL ? treasure : text;
  SolarusMention mention = { .position = token->position };

  g_assert (word != NULL);

  if (g_str_has_prefix (word, SOLARUS_BEHAVIOR_PREFIX))
    word += strlen (SOLARUS_BEHAVIOR_PREFIX);
  else if (g_str_has_prefix (word, SOLARUS_SCRIPTS_FOLDER))
    word += strlen (SOLARUS_SCRIPTS_FOLDER);
  if (word[0] == '\0' || strchr (word, '\n') != NULL)
    return;

  mention.word = g_string_chunk_insert_const (self->words, word);
  g_array_append_val (self->mentions, mention);
}

static gpointer
parse_mentions (const char *path, GBytes *bytes, GError **error)
{
  SolarusMentions *self;
  LuaToken namer = { LUA_TOKEN_END };
  LuaToken token;
  LuaLexer lexer;

  if (!lua_lexer_init (&lexer, bytes, error))
    return NULL;

  self = g_atomic_rc_box_new0 (SolarusMentions);
  self->path = g_strdup (path);
  self->mentions = g_array_new (FALSE, FALSE, sizeof (SolarusMention));
  self->slots = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->words = g_string_chunk_new (WORD_CHUNK_SIZE);

  while (lua_lexer_next (&lexer, &token, NULL) && token.type != LUA_TOKEN_END)
    {
      gint64 number = 0;

      if (token.type == LUA_TOKEN_STRING && !lua_lexer_is_any (&lexer, &namer, other_namers))
        add_string (self, &lexer, &token);
      else if (lua_lexer_get_integer (&lexer, &token, &number) && number >= SOLARUS_FIRST_SLOT &&
               number <= SOLARUS_LAST_SLOT)
        g_array_append_val (self->slots, number);

      if (!lua_lexer_is (&lexer, &token, "(") && !lua_lexer_is (&lexer, &token, "="))
        namer = token;
    }

  return self;
}

const ItemParser solarus_mentions_parser = { parse_mentions, clear_mentions };

GPtrArray *
solarus_mentions_read_all (SolarusProject *project, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) all =
    g_ptr_array_new_with_free_func ((GDestroyNotify) solarus_mentions_unref);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  g_auto (GStrv) paths = solarus_project_list_files (project, "", ".lua");
  guint n_paths = g_strv_length (paths);

  for (guint i = 0; i < n_paths; i++)
    {
      SolarusMentions *mentions;

      if (!item_job_advance (job, i, n_paths, error))
        return NULL;

      mentions = item_files_parse (files, paths[i], &solarus_mentions_parser, NULL);
      if (mentions != NULL)
        g_ptr_array_add (all, mentions);
    }

  return g_steal_pointer (&all);
}
