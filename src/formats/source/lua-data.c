/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "lua-data"

#include "config.h"

#include "formats/source/lua-data.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean read_value (LuaData *self, const LuaToken *key, guint depth);

/* Takes @error. If the lexer has stopped on an error, that error is recorded as the cause. */
static void
record_fault (LuaData *self, TextPosition position, GError *error)
{
  g_autoptr (GError) taken = error;

  self->failed = TRUE;
  if (self->error != NULL)
    return;

  self->error_position = self->stop != NULL ? self->next.position : position;
  self->error = g_error_copy (self->stop != NULL ? self->stop : taken);
}

void
lua_data_fail (LuaData *self, TextPosition position, const char *format, ...)
{
  va_list arguments;

  g_return_if_fail (self != NULL);

  va_start (arguments, format);
  record_fault (self, position,
                g_error_new_valist (LUA_ERROR, LUA_ERROR_SYNTAX, format, arguments));
  va_end (arguments);
}

char *
lua_data_dup_fault (const LuaData *self, TextPosition *position)
{
  *position = self->error_position;

  return self->error != NULL ? g_strdup (self->error->message) : NULL;
}

static gboolean
fail_here (LuaData *self, LuaError code, const char *message)
{
  record_fault (self, self->next.position, g_error_new_literal (LUA_ERROR, code, message));
  return FALSE;
}

static void
advance (LuaData *self)
{
  self->span.end = self->next.span.end;

  if (self->stop != NULL || !lua_lexer_next (&self->lexer, &self->next, &self->stop))
    self->next.type = LUA_TOKEN_END;
}

static gboolean
next_is (const LuaData *self, const char *spelling)
{
  return lua_lexer_is (&self->lexer, &self->next, spelling);
}

static gboolean
take (LuaData *self, const char *spelling)
{
  if (!next_is (self, spelling))
    return FALSE;

  advance (self);
  return TRUE;
}

static gboolean
expect (LuaData *self, const char *spelling)
{
  if (take (self, spelling))
    return TRUE;

  lua_data_fail (self, self->next.position, _ ("“%s” is missing here"), spelling);
  return FALSE;
}

static gboolean
next_is_constant (const LuaData *self)
{
  return next_is (self, "true") || next_is (self, "false") || next_is (self, "nil");
}

static gboolean
read_member (LuaData *self, guint depth)
{
  LuaToken key = { LUA_TOKEN_END };
  gboolean bracketed = take (self, "[");

  if (bracketed && self->next.type != LUA_TOKEN_STRING && self->next.type != LUA_TOKEN_NUMBER)
    return fail_here (self, LUA_ERROR_SYNTAX, _ ("A key must be a name, a string or a number"));

  if (bracketed || (self->next.type == LUA_TOKEN_WORD && !next_is_constant (self)))
    {
      key = self->next;
      advance (self);
      if ((bracketed && !expect (self, "]")) || !expect (self, "="))
        return FALSE;
    }

  return read_value (self, &key, depth);
}

static gboolean
read_table (LuaData *self, guint depth)
{
  TextPosition start = self->next.position;

  if (depth >= LUA_MAX_DEPTH)
    return fail_here (self, LUA_ERROR_TOO_LARGE, _ ("Tables are nested too deeply"));

  advance (self);
  while (self->next.type != LUA_TOKEN_END && !next_is (self, "}"))
    {
      if (!read_member (self, depth + 1))
        return FALSE;
      if (self->next.type != LUA_TOKEN_END && !next_is (self, "}") && !take (self, ";") &&
          !expect (self, ","))
        return FALSE;
    }

  if (take (self, "}"))
    return TRUE;

  lua_data_fail (self, start, _ ("This table is never closed"));
  return FALSE;
}

static gboolean
read_value (LuaData *self, const LuaToken *key, guint depth)
{
  LuaValue value = { .key = *key, .span = self->next.span };
  gboolean negative = take (self, "-");
  guint index = self->values->len;
  LuaValue *stored;

  if (index >= LUA_DATA_MAX_VALUES)
    return fail_here (self, LUA_ERROR_TOO_LARGE, _ ("This entry has too many values"));

  value.token = self->next;
  if (self->next.type == LUA_TOKEN_NUMBER)
    value.type = LUA_VALUE_NUMBER;
  else if (!negative && self->next.type == LUA_TOKEN_STRING)
    value.type = LUA_VALUE_STRING;
  else if (!negative && next_is (self, "{"))
    value.type = LUA_VALUE_TABLE;
  else if (!negative && next_is_constant (self))
    value.type = next_is (self, "nil") ? LUA_VALUE_NIL : LUA_VALUE_BOOLEAN;
  else
    return fail_here (self, LUA_ERROR_SYNTAX,
                      _ ("A number, a string, a boolean or a table is missing here"));

  g_array_append_val (self->values, value);
  if (value.type != LUA_VALUE_TABLE)
    advance (self);
  else if (!read_table (self, depth))
    return FALSE;

  stored = &g_array_index (self->values, LuaValue, index);
  stored->span.end = self->span.end;
  stored->n_within = self->values->len - index - 1;
  return TRUE;
}

void
lua_data_init (LuaData *self, GBytes *text)
{
  g_return_if_fail (self != NULL);

  *self = (LuaData){ .values = g_array_new (FALSE, FALSE, sizeof (LuaValue)) };

  if (lua_lexer_init (&self->lexer, text, &self->error))
    advance (self);
}

void
lua_data_clear (LuaData *self)
{
  g_clear_pointer (&self->values, g_array_unref);
  g_clear_error (&self->error);
  g_clear_error (&self->stop);
}

static void
read_entry (LuaData *self)
{
  gboolean parenthesized;

  g_array_set_size (self->values, 0);
  self->kind = self->next;
  self->span = self->next.span;
  if (self->kind.type == LUA_TOKEN_WORD)
    advance (self);

  parenthesized = take (self, "(");
  if (self->kind.type != LUA_TOKEN_WORD || !next_is (self, "{"))
    lua_data_fail (self, self->kind.position, _ ("An entry must have the form name{ … }"));
  else if (read_value (self, &(LuaToken){ LUA_TOKEN_END }, 0) && parenthesized)
    expect (self, ")");
  take (self, ";");
}

const LuaValue *
lua_data_next (LuaData *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  do
    {
      if (self->failed && ++self->n_faults > LUA_DATA_MAX_FAULTS)
        return NULL;

      if (self->failed)
        {
          self->failed = FALSE;
          g_clear_error (&self->stop);
          lua_lexer_resume (&self->lexer, &self->kind);
          advance (self);
        }

      if (self->next.type == LUA_TOKEN_END && self->stop == NULL)
        return NULL;

      read_entry (self);
    }
  while (self->failed);

  return &g_array_index (self->values, LuaValue, 0);
}

gboolean
lua_data_is_kind (const LuaData *self, const char *kind)
{
  return lua_lexer_is (&self->lexer, &self->kind, kind);
}

const LuaValue *
lua_value_next (const LuaValue *table, const LuaValue *previous)
{
  const LuaValue *next = previous != NULL ? previous + previous->n_within + 1 : table + 1;

  return next <= table + table->n_within ? next : NULL;
}

static gboolean
has_key (const LuaData *self, const LuaValue *value, const char *key)
{
  g_autofree char *text = NULL;

  if (value->key.type != LUA_TOKEN_STRING)
    return lua_lexer_is (&self->lexer, &value->key, key);

  text = lua_lexer_dup_text (&self->lexer, &value->key);
  return g_str_equal (text, key);
}

const LuaValue *
lua_data_find (LuaData *self, const LuaValue *table, const char *key, LuaValueType type)
{
  const LuaValue *found = NULL;

  for (const LuaValue *member = NULL; (member = lua_value_next (table, member)) != NULL;)
    {
      if (has_key (self, member, key))
        found = member;
    }

  if (found == NULL || found->type == LUA_VALUE_NIL)
    return NULL;
  if (found->type == type)
    return found;

  lua_data_fail (self, found->token.position, _ ("The value of %s has the wrong type"), key);
  return NULL;
}

const LuaValue *
lua_data_require (LuaData *self, const LuaValue *table, const char *key, LuaValueType type)
{
  const LuaValue *value = lua_data_find (self, table, key, type);

  if (value == NULL)
    lua_data_fail (self, table->token.position, _ ("This table has no %s"), key);

  return value;
}

char *
lua_data_dup_string (const LuaData *self, const LuaValue *value)
{
  if (value == NULL)
    return NULL;

  return lua_lexer_dup_text (&self->lexer, &value->token);
}

gint64
lua_data_to_integer (LuaData *self, const LuaValue *value, gint64 otherwise)
{
  gint64 number = 0;

  if (value == NULL)
    return otherwise;

  if (!lua_lexer_get_integer (&self->lexer, &value->token, &number) || number > G_MAXINT32)
    {
      lua_data_fail (self, value->token.position, _ ("This is not a 32-bit whole number"));
      return otherwise;
    }

  return value->span.start < value->token.span.start ? -number : number;
}

char *
lua_data_dup_member (LuaData *self, const LuaValue *table, const char *key)
{
  return lua_data_dup_string (self, lua_data_find (self, table, key, LUA_VALUE_STRING));
}

gint64
lua_data_get_integer (LuaData *self, const LuaValue *table, const char *key, gint64 otherwise)
{
  return lua_data_to_integer (self, lua_data_find (self, table, key, LUA_VALUE_NUMBER), otherwise);
}
