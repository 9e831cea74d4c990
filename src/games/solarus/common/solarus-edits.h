/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/lua-data.h"
#include "formats/text/text-edits.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Helpers for changing a quest's text files. Each @edits is an array from text_edits_new(). */

/* Adds @lines, which end in "\n", at the end of @text and in its line endings. */
void solarus_edits_append (GArray *edits, GBytes *text, const char *lines);

/* The text to insert at the end of a table's member @after so that @addition follows it, in the
 * same layout. */
char *solarus_format_next_member (GBytes *text, const LuaValue *after, const char *addition);

/* Moves @offset to the end of its line, if at most a Lua comment of one line stands between. */
gboolean solarus_skip_to_line_end (GBytes *text, gsize *offset);

/* Adds a Lua @statement after the one that ends at @offset, on a line of its own if it can. */
void solarus_edits_insert_after (
  GArray *edits, GBytes *text, gsize offset, const char *indent, const char *statement);

/* @lines with the line endings of @text. */
char *solarus_match_newlines (GBytes *text, const char *lines);

/* @span with its whole lines if nothing else is on them, so that deleting it leaves no gap. */
TextSpan solarus_widen_to_lines (GBytes *text, TextSpan span);

/* Like solarus_widen_to_lines(), with the blank line before them. */
TextSpan solarus_widen_to_paragraph (GBytes *text, TextSpan span);

G_END_DECLS
