/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>
#include "formats/text/text.h"

G_BEGIN_DECLS

#define C_TEXT_ERROR (c_text_error_quark ())

typedef enum
{
  C_TEXT_ERROR_SYNTAX,
  C_TEXT_ERROR_UNKNOWN_NAME,
  /* Such as a division by zero. */
  C_TEXT_ERROR_ARITHMETIC,
  C_TEXT_ERROR_LIMIT,
} CTextError;

GQuark c_text_error_quark (void);

typedef enum
{
  C_TOKEN_END,
  C_TOKEN_NAME,
  C_TOKEN_NUMBER,
  /* A string or a character constant, with its quotes. */
  C_TOKEN_QUOTED,
  C_TOKEN_PUNCTUATION,
  /* A comment that is never closed. Nothing follows it. */
  C_TOKEN_OPEN_COMMENT,
} CTokenKind;

typedef struct
{
  /* Points into the text, so it has no terminator. */
  const char *text;
  guint length;
  guint line;
  CTokenKind kind;
  /* No token precedes it on its line, continued lines counting as one. */
  gboolean starts_line;
} CToken;

/* Tokens that follow each other in an array. */
typedef struct
{
  const CToken *tokens;
  guint count;
} CTokens;

/* Splits C into tokens, passing over comments. It does not preprocess: see CSource. */
typedef struct
{
  const char *next;
  const char *end;
  guint line;
  gboolean at_line_start;
} CLexer;

/* @text must outlive the lexer and its tokens. */
void c_lexer_init (CLexer *self, GBytes *text);
CToken c_lexer_next (CLexer *self);

static inline gboolean
c_token_is (const CToken *self, const char *text)
{
  return strlen (text) == self->length && self->length > 0 &&
         memcmp (self->text, text, self->length) == 0;
}

char *c_token_dup (const CToken *self);

/* The place of the byte at @offset, which is known to be on @line. */
TextPosition c_text_get_position (GBytes *text, guint line, gsize offset);

static inline gboolean
c_is_name_char (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

/* Splits the contents of the bracket that begins @tokens at its top-level commas. Returns an array
 * of CTokens, with no empty one for a trailing comma, or NULL if the bracket is never closed.
 * @close, unless NULL, receives the closing bracket. */
GArray *c_tokens_split (CTokens tokens, const CToken **close);

G_END_DECLS
