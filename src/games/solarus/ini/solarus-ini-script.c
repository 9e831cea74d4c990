/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-script"

#include "config.h"

#include "games/solarus/ini/solarus-ini-script.h"

#include "formats/source/lua-lexer.h"

typedef struct
{
  LuaLexer lexer;
  LuaToken token;
} Cursor;

static void
clear_script (gpointer data)
{
  SolarusIniScript *self = data;

  g_free (self->ability);
}

void
solarus_ini_script_unref (SolarusIniScript *self)
{
  g_atomic_rc_box_release_full (self, clear_script);
}

/* Passes over the tokens that @spellings has, with a space between each two. */
static gboolean
accept (Cursor *cursor, const char *spellings)
{
  g_auto (GStrv) words = g_strsplit (spellings, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (!lua_lexer_is (&cursor->lexer, &cursor->token, words[i]) ||
        !lua_lexer_next (&cursor->lexer, &cursor->token, NULL))
      return FALSE;

  return TRUE;
}

static char *
take (Cursor *cursor, LuaTokenType type)
{
  LuaToken token = cursor->token;

  if (token.type != type || !lua_lexer_next (&cursor->lexer, &cursor->token, NULL))
    return NULL;

  return lua_lexer_dup_text (&cursor->lexer, &token);
}

/* If the cursor is at the start of an event that sets an ability, moves it past the call. */
static char *
read_ability (Cursor *cursor)
{
  Cursor ahead = *cursor;
  g_autofree char *parameter = NULL;
  g_autofree char *ability = NULL;

  if (!lua_lexer_is (&ahead.lexer, &ahead.token, "function") ||
      !accept (&ahead, "function event_variant_changed ("))
    return NULL;

  parameter = take (&ahead, LUA_TOKEN_WORD);
  if (parameter == NULL || !accept (&ahead, ") sol . game . set_ability ("))
    return NULL;

  ability = take (&ahead, LUA_TOKEN_STRING);
  if (ability == NULL || !accept (&ahead, ",") || !accept (&ahead, parameter) ||
      !accept (&ahead, ")"))
    return NULL;

  accept (&ahead, "end");
  *cursor = ahead;

  return g_steal_pointer (&ability);
}

static gpointer
parse_script (const char *path, GBytes *bytes, GError **error)
{
  SolarusIniScript *self = g_atomic_rc_box_new0 (SolarusIniScript);
  Cursor cursor = { .token.position.line = 1 };
  gboolean readable = lua_lexer_init (&cursor.lexer, bytes, NULL) &&
                      lua_lexer_next (&cursor.lexer, &cursor.token, NULL);

  while (readable && cursor.token.type != LUA_TOKEN_END)
    {
      if (self->ability == NULL && (self->ability = read_ability (&cursor)) != NULL)
        continue;

      if (self->behavior_line == 0)
        self->behavior_line = cursor.token.position.line;
      readable = lua_lexer_next (&cursor.lexer, &cursor.token, NULL);
    }

  if (!readable && self->behavior_line == 0)
    self->behavior_line = cursor.token.position.line;

  return self;
}

const ItemParser solarus_ini_script_parser = { parse_script, clear_script };
