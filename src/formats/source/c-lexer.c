/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/source/c-lexer.h"

#include <string.h>

/* Columns further out than this are not counted, which keeps many faults on one line linear. */
#define MAX_COLUMN 1024

G_DEFINE_QUARK (CTextError, c_text_error)

void
c_lexer_init (CLexer *self, GBytes *text)
{
  gsize size = g_bytes_get_size (text);
  const char *data = size > 0 ? g_bytes_get_data (text, NULL) : "";

  *self = (CLexer){ data + text_bom_length (text), data + size, 1, TRUE };
}

static gboolean
looking_at (const CLexer *self, const char pair[2])
{
  return self->end - self->next >= 2 && self->next[0] == pair[0] && self->next[1] == pair[1];
}

/* Passes over a backslash that ends its line. */
static gboolean
skip_continuation (CLexer *self)
{
  const char *p = self->next;

  if (*p++ != '\\')
    return FALSE;

  while (p < self->end && (*p == ' ' || *p == '\t' || *p == '\r'))
    p++;
  if (p == self->end || *p != '\n')
    return FALSE;

  self->next = p + 1;
  self->line++;
  return TRUE;
}

static void
skip_line_comment (CLexer *self)
{
  while (self->next < self->end && *self->next != '\n')
    if (!skip_continuation (self))
      self->next++;
}

static gboolean
skip_block_comment (CLexer *self)
{
  const char *close = memmem (self->next + 2, self->end - self->next - 2, "*/", 2);

  if (close == NULL)
    return FALSE;

  for (; self->next < close + 2; self->next++)
    self->line += *self->next == '\n';
  return TRUE;
}

/* Returns FALSE at a comment that is never closed. */
static gboolean
skip_blanks (CLexer *self)
{
  while (self->next < self->end)
    {
      if (*self->next == '\n')
        {
          self->next++;
          self->line++;
          self->at_line_start = TRUE;
        }
      else if (g_ascii_isspace (*self->next))
        self->next++;
      else if (looking_at (self, "//"))
        skip_line_comment (self);
      else if (looking_at (self, "/*"))
        {
          if (!skip_block_comment (self))
            return FALSE;
        }
      else if (!skip_continuation (self))
        break;
    }

  return TRUE;
}

/* An unclosed quote ends at the end of its line, since prose under #if 0 may have apostrophes. */
static void
skip_quoted (CLexer *self)
{
  char quote = *self->next++;

  while (self->next < self->end && *self->next != '\n')
    {
      char c = *self->next;

      if (skip_continuation (self))
        continue;

      self->next++;
      if (c == quote)
        break;
      if (c == '\\' && self->next < self->end)
        self->next++;
    }
}

static void
skip_name (CLexer *self)
{
  const char *next = self->next;

  while (next < self->end && c_is_name_char (*next))
    next++;
  self->next = next;
}

static void
skip_punctuation (CLexer *self)
{
  static const char *const pairs[] = { "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "##" };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (looking_at (self, pairs[i]))
      {
        self->next += 2;
        return;
      }

  /* A character outside ASCII stays whole, since messages quote tokens. */
  if ((*self->next++ & 0x80) != 0)
    while (self->next < self->end && (*self->next & 0xc0) == 0x80)
      self->next++;
}

CToken
c_lexer_next (CLexer *self)
{
  gboolean closed = skip_blanks (self);
  CToken token = { self->next, 0, self->line, C_TOKEN_END, self->at_line_start };

  if (!closed)
    {
      token.kind = C_TOKEN_OPEN_COMMENT;
      self->next = self->end;
    }
  else if (self->next == self->end)
    token.starts_line = TRUE;
  else if (c_is_name_char (*self->next))
    {
      token.kind = g_ascii_isdigit (*self->next) ? C_TOKEN_NUMBER : C_TOKEN_NAME;
      skip_name (self);
    }
  else if (*self->next == '"' || *self->next == '\'')
    {
      token.kind = C_TOKEN_QUOTED;
      skip_quoted (self);
    }
  else
    {
      token.kind = C_TOKEN_PUNCTUATION;
      skip_punctuation (self);
    }

  token.length = self->next - token.text;
  self->at_line_start = FALSE;
  return token;
}

char *
c_token_dup (const CToken *self)
{
  return g_utf8_make_valid (self->text, self->length);
}

TextPosition
c_text_get_position (GBytes *text, guint line, gsize offset)
{
  const char *data = g_bytes_get_data (text, NULL);
  TextPosition position = { line, 1 };
  gsize first = text_bom_length (text);

  for (; offset > first && data[offset - 1] != '\n' && position.column < MAX_COLUMN; offset--)
    position.column += (data[offset - 1] & 0xc0) != 0x80;

  return position;
}

GArray *
c_tokens_split (CTokens tokens, const CToken **close)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (CTokens));
  guint first = 1;
  guint depth = 0;

  for (guint i = 0; i < tokens.count; i++)
    {
      const CToken *token = &tokens.tokens[i];
      char c = token->kind == C_TOKEN_PUNCTUATION ? *token->text : ' ';
      CTokens part = { tokens.tokens + first, i - first };

      if (c == '(' || c == '[' || c == '{')
        depth++;
      else if (depth == 0 || c == ';')
        break;
      else if (c == ',' && depth == 1)
        {
          g_array_append_val (parts, part);
          first = i + 1;
        }
      else if ((c == ')' || c == ']' || c == '}') && --depth == 0)
        {
          if (part.count > 0)
            g_array_append_val (parts, part);
          if (close != NULL)
            *close = token;
          return g_steal_pointer (&parts);
        }
    }

  return NULL;
}
