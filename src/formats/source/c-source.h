/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-expression.h"

G_BEGIN_DECLS

#define C_SOURCE_MAX_SIZE (8 * 1024 * 1024)
#define C_SOURCE_MAX_SYMBOLS 200000

/* One file of C as a compiler would see it alone: #include is not followed, and a macro that the
 * file does not define is undefined. It never changes once parsed. */
typedef struct _CSource CSource;

/* Macros whose names match the glob @predefined, if it is not NULL, count as defined. */
CSource *
c_source_parse (GBytes *text, const char *predefined, TextPosition *position, GError **error);

/* An enum written as a list, with "NAME" or "NAME = VALUE" on each line and "#" before comments. */
CSource *c_source_parse_list (GBytes *text, TextPosition *position, GError **error);

void c_source_free (CSource *self);
GBytes *c_source_get_text (const CSource *self);

/* The tokens outside comments, directives and conditionals that do not hold. A list has none. */
CTokens c_source_get_tokens (const CSource *self);

/* Every CSymbol: the macros in file order, then the members of enums in file order. */
const GPtrArray *c_source_get_symbols (const CSource *self);

/* What @name means at the end of the file: a macro's last definition, or a member's first. */
const CSymbol *c_source_lookup (const CSource *self, const char *name);

/* c_expression_evaluate() with the symbols of @scope, which ends with NULL. The first file that has
 * a name counts. */
gboolean
c_source_evaluate (const CSource *const *scope, CTokens tokens, gint64 *value, GError **error);

/* From the first of @tokens, which may not be empty, to the end of the last. */
TextSpan c_source_get_span (const CSource *self, CTokens tokens);
char *c_source_dup_text (const CSource *self, CTokens tokens);

/* The place of the byte at @offset, which is known to be on @line. */
TextPosition c_source_get_position (const CSource *self, guint line, gsize offset);
TextPosition c_source_locate (const CSource *self, const CToken *token);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CSource, c_source_free)

G_END_DECLS
