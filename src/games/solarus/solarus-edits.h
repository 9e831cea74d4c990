/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/item-edit.h"

G_BEGIN_DECLS

/* An array of TextEdits that owns their texts. */
GArray *solarus_edits_new (void);
void solarus_edits_take (GArray *edits, TextSpan span, char *text);
GBytes *solarus_edits_apply (const GArray *edits, GBytes *text);

/* Applies @edits to the file as @edit has it. */
gboolean
solarus_edits_write (const GArray *edits, ItemEdit *edit, const char *path, GError **error);

/* Adds @lines, which end in "\n", at the end of @text and in its line endings. */
void solarus_edits_append (GArray *edits, GBytes *text, const char *lines);

/* @lines with the line endings of @text. */
char *solarus_match_newlines (GBytes *text, const char *lines);

/* The blanks that begin the line that has @offset. */
char *solarus_indent_at (GBytes *text, gsize offset);

/* @span with its whole lines if nothing else is on them, so that deleting it leaves no gap. */
TextSpan solarus_widen_to_lines (GBytes *text, TextSpan span);

G_END_DECLS
