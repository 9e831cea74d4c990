/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-lexer.h"

G_BEGIN_DECLS

#define C_EXPRESSION_MAX_DEPTH 256
#define C_EXPRESSION_MAX_TOKENS 2048

typedef enum
{
  C_SYMBOL_MEMBER,
  /* A member of an enum whose value could not be worked out. */
  C_SYMBOL_UNKNOWN_MEMBER,
  C_SYMBOL_MACRO,
  C_SYMBOL_FUNCTION_MACRO,
} CSymbolKind;

/* A member of an enum, or a #define. */
typedef struct
{
  const char *name;
  CSymbolKind kind;
  guint line;
  /* Of the name. */
  TextSpan span;
  /* Of a member. */
  gint64 value;
  /* All that follows a macro's name. */
  CTokens body;
  /* The tag of a member's enum, or NULL. */
  const char *tag;
  /* A member whose name already means a macro or an earlier member. */
  gboolean repeated;
} CSymbol;

typedef const CSymbol *(*CLookupFunc) (const char *name, gconstpointer scope);

/* Works out an integer constant expression in 64 bits. Macros are expanded as text, as a compiler
 * does it. Those that take arguments are refused. */
gboolean c_expression_evaluate (
  CTokens tokens, CLookupFunc lookup, gconstpointer scope, gint64 *value, GError **error);

/* Whether the condition of an #if holds. Names that are no macros count as 0. */
gboolean c_expression_holds (CTokens tokens, CLookupFunc lookup, gconstpointer scope);

G_END_DECLS
