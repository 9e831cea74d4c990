/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "lua-lexer"

#include "config.h"

#include "formats/source/lua-lexer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Lua's numbers are doubles. */
#define MAX_EXACT_INTEGER 9007199254740992.0

/* The letters that may follow a backslash, and the characters that they stand for. */
static const char escape_letters[] = "abfnrtv";
static const char escaped_characters[] = "\a\b\f\n\r\t\v";

const char *const lua_keywords[] = {
  "and",   "break", "do",  "else", "elseif", "end",    "false", "for",  "function", "if",    "in",
  "local", "nil",   "not", "or",   "repeat", "return", "then",  "true", "until",    "while", NULL,
};

G_DEFINE_QUARK (LuaError, lua_error)

gboolean
lua_lexer_init (LuaLexer *self, GBytes *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (text != NULL, FALSE);

  *self = (LuaLexer){ .line = 1, .column = 1 };
  self->data = g_bytes_get_data (text, &self->size);
  self->offset = self->counted = text_bom_length (text);

  if (self->size > LUA_MAX_SIZE)
    {
      g_set_error_literal (error, LUA_ERROR, LUA_ERROR_TOO_LARGE, _ ("The file is too large"));
      return FALSE;
    }

  return TRUE;
}

static inline char
peek (const LuaLexer *self, gsize ahead)
{
  if (self->offset + ahead < self->size)
    return self->data[self->offset + ahead];

  return '\0';
}

static inline gboolean
is_newline (char c)
{
  return c == '\n' || c == '\r';
}

/* LuaJIT, which the engine mostly runs on, takes any non-ASCII byte in a name. */
static inline gboolean
is_word_part (char c)
{
  return g_ascii_isalnum (c) || c == '_' || (guchar) c >= 0x80;
}

/* Lua takes "\r\n" and "\n\r" as one line end. */
static gsize
newline_length (const char *at, const char *end)
{
  return at + 1 < end && is_newline (at[1]) && at[1] != at[0] ? 2 : 1;
}

static inline void
advance (LuaLexer *self)
{
  if (!is_newline (self->data[self->offset]))
    {
      self->offset++;
      return;
    }

  self->offset += newline_length (self->data + self->offset, self->data + self->size);
  self->line++;
  self->column = 1;
  self->counted = self->offset;
}

static void
begin_token (LuaLexer *self, LuaToken *token)
{
  for (; self->counted < self->offset; self->counted++)
    self->column += (self->data[self->counted] & 0xc0) != 0x80;

  *token =
    (LuaToken){ LUA_TOKEN_END, { self->offset, self->offset }, { self->line, self->column } };
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, LUA_ERROR, LUA_ERROR_SYNTAX, message);
  return FALSE;
}

/* The length of the "[==[" or "]==]" that stands here, or 0. */
static gsize
long_bracket_length (const LuaLexer *self, char bracket)
{
  gsize length = 1;

  if (peek (self, 0) != bracket)
    return 0;
  while (peek (self, length) == '=')
    length++;

  return peek (self, length) == bracket ? length + 1 : 0;
}

static gboolean
skip_long_brackets (LuaLexer *self, gsize length)
{
  for (self->offset += length; self->offset < self->size; advance (self))
    {
      if (long_bracket_length (self, ']') == length)
        {
          self->offset += length;
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
skip_comment (LuaLexer *self, GError **error)
{
  gsize length;

  self->offset += strlen ("--");
  length = long_bracket_length (self, '[');
  if (length > 0)
    return skip_long_brackets (self, length) || fail (error, _ ("This comment is never closed"));

  while (self->offset < self->size && !is_newline (peek (self, 0)))
    self->offset++;

  return TRUE;
}

/* Reads up to three digits, and returns how many there were. */
static gsize
read_decimal_escape (const char *at, const char *end, guint *code)
{
  gsize length = 0;

  for (*code = 0; length < 3 && at + length < end && g_ascii_isdigit (at[length]); length++)
    *code = *code * 10 + g_ascii_digit_value (at[length]);

  return length;
}

static gboolean
skip_quoted (LuaLexer *self, GError **error)
{
  char quote = self->data[self->offset++];

  while (self->offset < self->size && !is_newline (peek (self, 0)))
    {
      char c = self->data[self->offset++];
      guint code;

      if (c == quote)
        return TRUE;
      if (c != '\\' || self->offset == self->size)
        continue;

      read_decimal_escape (self->data + self->offset, self->data + self->size, &code);
      if (code > G_MAXUINT8)
        return fail (error, _ ("This string has an escape above 255"));

      /* In LuaJIT, a string goes on after "\z" and any white space, also on another line. */
      c = peek (self, 0);
      advance (self);
      while (c == 'z' && g_ascii_isspace (peek (self, 0)))
        advance (self);
    }

  return fail (error, _ ("This string is never closed"));
}

static void
skip_number (LuaLexer *self)
{
  while (g_ascii_isdigit (peek (self, 0)) || peek (self, 0) == '.')
    self->offset++;
  if (g_ascii_tolower (peek (self, 0)) == 'e' && (peek (self, 1) == '-' || peek (self, 1) == '+'))
    self->offset += 2;
  while (is_word_part (peek (self, 0)))
    self->offset++;
}

static gboolean
skip_symbol (LuaLexer *self, GError **error)
{
  char c = peek (self, 0);

  if (c == '.' && peek (self, 1) == '.')
    self->offset += peek (self, 2) == '.' ? 3 : 2;
  else if (peek (self, 1) == '=' && (c == '=' || c == '~' || c == '<' || c == '>'))
    self->offset += 2;
  else if (c != '\0' && strchr ("=,{}()[];:.+-*/%^#<>", c) != NULL)
    self->offset++;
  else
    return fail (error, _ ("This character has no meaning in Lua"));

  return TRUE;
}

static gboolean
skip_token (LuaLexer *self, LuaTokenType *type, GError **error)
{
  char c = peek (self, 0);
  gsize bracket = long_bracket_length (self, '[');

  if (g_ascii_isdigit (c) || (c == '.' && g_ascii_isdigit (peek (self, 1))))
    {
      *type = LUA_TOKEN_NUMBER;
      skip_number (self);
      return TRUE;
    }
  if (is_word_part (c))
    {
      *type = LUA_TOKEN_WORD;
      while (is_word_part (peek (self, 0)))
        self->offset++;
      return TRUE;
    }

  *type = LUA_TOKEN_STRING;
  if (c == '"' || c == '\'')
    return skip_quoted (self, error);
  if (bracket > 0)
    return skip_long_brackets (self, bracket) || fail (error, _ ("This string is never closed"));

  *type = LUA_TOKEN_SYMBOL;
  return skip_symbol (self, error);
}

gboolean
lua_lexer_next (LuaLexer *self, LuaToken *token, GError **error)
{
  for (;;)
    {
      while (g_ascii_isspace (peek (self, 0)) || peek (self, 0) == '\v')
        advance (self);

      begin_token (self, token);
      if (peek (self, 0) != '-' || peek (self, 1) != '-')
        break;
      if (!skip_comment (self, error))
        return FALSE;
    }

  if (self->offset < self->size && !skip_token (self, &token->type, error))
    return FALSE;

  token->span.end = self->offset;
  return TRUE;
}

static gboolean
begins_entry (const LuaLexer *self)
{
  gsize length = 0;

  while (is_word_part (peek (self, length)))
    length++;

  return length > 0 && peek (self, length + (peek (self, length) == ' ')) == '{';
}

void
lua_lexer_resume (LuaLexer *self, const LuaToken *token)
{
  self->offset = self->counted = token->span.start;
  self->line = token->position.line;

  while (self->offset < self->size)
    {
      gboolean ends_line = is_newline (peek (self, 0));

      advance (self);
      if (ends_line && begins_entry (self))
        return;
    }
}

gboolean
lua_lexer_is (const LuaLexer *self, const LuaToken *token, const char *spelling)
{
  const char *start;
  gsize length = token->span.end - token->span.start;

  if (token->type != LUA_TOKEN_WORD && token->type != LUA_TOKEN_SYMBOL)
    return FALSE;

  start = self->data + token->span.start;
  return start[0] == spelling[0] && strncmp (start, spelling, length) == 0 &&
         spelling[length] == '\0';
}

gboolean
lua_lexer_is_any (const LuaLexer *self, const LuaToken *token, const char *const *spellings)
{
  for (guint i = 0; spellings[i] != NULL; i++)
    {
      if (lua_lexer_is (self, token, spellings[i]))
        return TRUE;
    }

  return FALSE;
}

TextSpan
lua_lexer_get_inside (const LuaLexer *self, const LuaToken *token)
{
  const char *start = self->data + token->span.start;
  gsize length = start[0] == '[' ? strspn (start + 1, "=") + 2 : 1;

  g_return_val_if_fail (token->type == LUA_TOKEN_STRING, token->span);

  return (TextSpan){ token->span.start + length, token->span.end - length };
}

/* Appends what the character or line end at @at stands for, and returns its length. */
static gsize
append_plain (GString *out, const char *at, const char *end)
{
  g_string_append_c (out, is_newline (*at) ? '\n' : *at);

  return is_newline (*at) ? newline_length (at, end) : 1;
}

/* Like append_plain(), for what follows a backslash. */
static gsize
append_escaped (GString *out, const char *at, const char *end)
{
  const char *letter = *at != '\0' ? strchr (escape_letters, *at) : NULL;
  guint code;
  gsize n_digits = read_decimal_escape (at, end, &code);

  if (*at == 'z')
    {
      gsize length = 1;

      while (at + length < end && g_ascii_isspace (at[length]))
        length++;
      return length;
    }

  if (n_digits == 0 && letter == NULL)
    return append_plain (out, at, end);

  g_string_append_c (out, n_digits > 0 ? (char) code : escaped_characters[letter - escape_letters]);
  return MAX (n_digits, 1);
}

static char *
decode_string (const LuaLexer *self, const LuaToken *token)
{
  TextSpan inside = lua_lexer_get_inside (self, token);
  gboolean is_long = self->data[token->span.start] == '[';
  const char *at = self->data + inside.start;
  const char *end = self->data + inside.end;
  g_autoptr (GString) out = g_string_sized_new (end - at);

  if (is_long && at < end && is_newline (*at))
    at += newline_length (at, end);

  while (at < end)
    {
      if (!is_long && *at == '\\')
        at += 1 + append_escaped (out, at + 1, end);
      else
        at += append_plain (out, at, end);
    }

  return g_utf8_make_valid (out->str, out->len);
}

char *
lua_lexer_dup_text (const LuaLexer *self, const LuaToken *token)
{
  if (token->type == LUA_TOKEN_STRING)
    return decode_string (self, token);
  if (token->type == LUA_TOKEN_END)
    return g_strdup ("");

  return g_utf8_make_valid (self->data + token->span.start, token->span.end - token->span.start);
}

gboolean
lua_lexer_get_integer (const LuaLexer *self, const LuaToken *token, gint64 *value)
{
  char spelling[G_ASCII_DTOSTR_BUF_SIZE] = "";
  gsize length = token->span.end - token->span.start;
  char *end = NULL;
  double number;

  if (token->type != LUA_TOKEN_NUMBER || length >= sizeof spelling)
    return FALSE;

  memcpy (spelling, self->data + token->span.start, length);
  number = g_ascii_strtod (spelling, &end);
  if (*end != '\0' || number > MAX_EXACT_INTEGER || number != floor (number))
    return FALSE;

  *value = (gint64) number;
  return TRUE;
}

char *
lua_quote (const char *text, char quote)
{
  GString *out = g_string_new_len (&quote, 1);

  for (const char *at = text; *at != '\0'; at++)
    {
      const char *named = strchr (escaped_characters, *at);

      if (*at == quote || *at == '\\')
        g_string_append_printf (out, "\\%c", *at);
      else if (named != NULL)
        g_string_append_printf (out, "\\%c", escape_letters[named - escaped_characters]);
      else if (g_ascii_iscntrl (*at))
        g_string_append_printf (out, "\\%03d", *at);
      else
        g_string_append_c (out, *at);
    }

  return g_string_free_and_steal (g_string_append_c (out, quote));
}

/* One more "=" than any bracket in @text has after it, and none if no two brackets can meet. Lua
 * 5.1 also refuses a "[[" inside "[[". */
static gsize
choose_level (const char *text)
{
  gsize level = strstr (text, "[[") != NULL;

  for (const char *at = strchr (text, ']'); at != NULL; at = strchr (at + 1, ']'))
    {
      gsize run = strspn (at + 1, "=");

      if (at[run + 1] == ']' || at[run + 1] == '\0')
        level = MAX (level, run + 1);
    }

  return level;
}

char *
lua_quote_long (const char *text, const char *newline, gsize level, gboolean below)
{
  g_autofree char *signs = NULL;
  g_auto (GStrv) lines = NULL;
  g_autofree char *body = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  signs = g_strnfill (MAX (level, choose_level (text)), '=');
  lines = g_strsplit (text, "\n", -1);
  body = g_strjoinv (newline, lines);

  return g_strconcat ("[", signs, "[", below || is_newline (text[0]) ? newline : "", body, "]",
                      signs, "]", NULL);
}

/* Whether the tokens of @wanted come next in @lexer. If so, @span covers them. */
static gboolean
match_tokens (LuaLexer lexer, LuaLexer wanted, TextSpan *span)
{
  LuaToken a, b;

  *span = (TextSpan){ G_MAXSIZE, 0 };
  while (lua_lexer_next (&wanted, &b, NULL) && b.type != LUA_TOKEN_END)
    {
      gsize length = b.span.end - b.span.start;

      if (!lua_lexer_next (&lexer, &a, NULL) || a.span.end - a.span.start != length ||
          memcmp (lexer.data + a.span.start, wanted.data + b.span.start, length) != 0)
        return FALSE;

      *span = (TextSpan){ MIN (span->start, a.span.start), a.span.end };
    }

  return span->end > 0;
}

gboolean
lua_find_code (GBytes *text, const char *code, TextSpan *span)
{
  g_autoptr (GBytes) pattern = NULL;
  LuaLexer lexer, wanted;
  LuaToken token;

  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (code != NULL, FALSE);

  pattern = g_bytes_new_static (code, strlen (code));

  if (!lua_lexer_init (&lexer, text, NULL) || !lua_lexer_init (&wanted, pattern, NULL))
    return FALSE;

  do
    {
      if (match_tokens (lexer, wanted, span))
        return TRUE;
    }
  while (lua_lexer_next (&lexer, &token, NULL) && token.type != LUA_TOKEN_END);

  return FALSE;
}
