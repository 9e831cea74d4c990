/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

#define LUA_ERROR (lua_error_quark ())

typedef enum
{
  LUA_ERROR_SYNTAX,
  LUA_ERROR_TOO_LARGE,
} LuaError;

#define LUA_MAX_SIZE (32 * 1024 * 1024)
/* Lua's own limit on nested blocks and tables. */
#define LUA_MAX_DEPTH 200

typedef enum
{
  LUA_TOKEN_END,
  /* A name or a keyword. */
  LUA_TOKEN_WORD,
  LUA_TOKEN_NUMBER,
  LUA_TOKEN_STRING,
  LUA_TOKEN_SYMBOL,
} LuaTokenType;

typedef struct
{
  LuaTokenType type;
  TextSpan span;
  TextPosition position;
} LuaToken;

/* Cuts Lua 5.1 text into tokens, passing over comments. It borrows the text. */
typedef struct
{
  const char *data;
  gsize size;
  gsize offset;
  guint line;
  /* The column of the byte at @counted, so that long lines are counted only once. */
  guint column;
  gsize counted;
} LuaLexer;

GQuark lua_error_quark (void);

gboolean lua_lexer_init (LuaLexer *self, GBytes *text, GError **error);

/* After a failure, @token has the place of the fault. */
gboolean lua_lexer_next (LuaLexer *self, LuaToken *token, GError **error);

/* Moves the lexer to the first line after that of @token that begins with a name and a "{". */
void lua_lexer_resume (LuaLexer *self, const LuaToken *token);

/* Whether @token is this word or symbol. */
gboolean lua_lexer_is (const LuaLexer *self, const LuaToken *token, const char *spelling);

/* Like lua_lexer_is(), for any word of a NULL-terminated list. */
gboolean
lua_lexer_is_any (const LuaLexer *self, const LuaToken *token, const char *const *spellings);

/* What a string stands for, or how any other token is spelled, as valid UTF-8. */
char *lua_lexer_dup_text (const LuaLexer *self, const LuaToken *token);

/* The part of a string between its quotes or brackets. */
TextSpan lua_lexer_get_inside (const LuaLexer *self, const LuaToken *token);

/* FALSE unless @token is a whole number that Lua holds exactly. */
gboolean lua_lexer_get_integer (const LuaLexer *self, const LuaToken *token, gint64 *value);

/* Finds the first run of tokens in @text that are spelled as those of @code. */
gboolean lua_find_code (GBytes *text, const char *code, TextSpan *span);

/* A NULL-terminated list. */
extern const char *const lua_keywords[];

/* A string literal on one line, in @quote, which is ' or ". */
char *lua_quote (const char *text, char quote);

/* A string literal in long brackets with @level or more "=", so that @text cannot close them. Its
 * lines end in @newline, and it begins on a line of its own if @below, or if it must. */
char *lua_quote_long (const char *text, const char *newline, gsize level, gboolean below);

G_END_DECLS
