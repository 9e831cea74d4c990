/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/lua-lexer.h"

G_BEGIN_DECLS

#define LUA_DATA_MAX_VALUES 1000000
#define LUA_DATA_MAX_FAULTS 16

typedef enum
{
  LUA_VALUE_NIL,
  LUA_VALUE_BOOLEAN,
  LUA_VALUE_NUMBER,
  LUA_VALUE_STRING,
  LUA_VALUE_TABLE,
} LuaValueType;

typedef struct
{
  LuaValueType type;
  /* A word, string or number; LUA_TOKEN_END in a list. */
  LuaToken key;
  /* The literal without its sign, or the opening brace. */
  LuaToken token;
  TextSpan span;
  /* How many values a table has at any depth. They follow it in memory. */
  guint n_within;
} LuaValue;

/* Reads a data file, a series of "kind{ key = value, ... }", one entry at a time. Nothing is run:
 * a value that is not a literal is a fault.
 *
 * A fault ends only its entry: the reading goes on at the next line that begins one. The first
 * fault is kept, so that callers test for it just once. */
typedef struct
{
  LuaLexer lexer;
  /* The present entry. */
  LuaToken kind;
  TextSpan span;
  /* Whether it has a fault. */
  gboolean failed;

  GError *error;
  TextPosition error_position;

  /*< private >*/
  guint n_faults;
  /* Why there is no next token. */
  GError *stop;
  LuaToken next;
  GArray *values;
} LuaData;

/* It borrows @text. */
void lua_data_init (LuaData *self, GBytes *text);
void lua_data_clear (LuaData *self);

/* The next entry's table, valid until the next call. NULL at the end. */
const LuaValue *lua_data_next (LuaData *self);
gboolean lua_data_is_kind (const LuaData *self, const char *kind);

/* A copy of the first fault's message, or NULL. */
char *lua_data_dup_fault (const LuaData *self, TextPosition *position);

void lua_data_fail (LuaData *self, TextPosition position, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* The member of @table after @previous, or the first if that is NULL. */
const LuaValue *lua_value_next (const LuaValue *table, const LuaValue *previous);

/* The last member called @key, as in Lua, or NULL if it is absent or nil. It is a fault if it has
 * another type. */
const LuaValue *
lua_data_find (LuaData *self, const LuaValue *table, const char *key, LuaValueType type);

/* Like lua_data_find(), but an absent member is a fault too. */
const LuaValue *
lua_data_require (LuaData *self, const LuaValue *table, const char *key, LuaValueType type);

/* These give NULL and @otherwise for a NULL @value. */
char *lua_data_dup_string (const LuaData *self, const LuaValue *value);
gint64 lua_data_to_integer (LuaData *self, const LuaValue *value, gint64 otherwise);

char *lua_data_dup_member (LuaData *self, const LuaValue *table, const char *key);
gint64
lua_data_get_integer (LuaData *self, const LuaValue *table, const char *key, gint64 otherwise);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LuaData, lua_data_clear)

G_END_DECLS
