/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A place in a text file. Both count from 1, columns in characters; 0 is unknown. */
typedef struct
{
  guint line;
  guint column;
} TextPosition;

/* The bytes from @start up to, but not including, @end. */
typedef struct
{
  gsize start;
  gsize end;
} TextSpan;

/* One replacement. An empty span inserts and an empty @text deletes. */
typedef struct
{
  TextSpan span;
  const char *text;
} TextEdit;

#define TEXT_BOM "\xef\xbb\xbf"

/* @string without a leading byte order mark. */
const char *text_skip_bom (const char *string);

/* The length of a leading UTF-8 byte order mark: 3 or 0. */
gsize text_bom_length (GBytes *text);

/* How the first line ends: "\r\n", or else "\n". */
const char *text_newline (GBytes *text);

/* Where the spaces and tabs that end at @offset begin. */
gsize text_skip_blanks_back (const char *text, gsize offset);

/* The spaces and tabs that begin the line which has @offset, as far as @offset. */
char *text_dup_indent (const char *text, gsize offset);

/* Scans from the start of @text, so parsers that need many positions count lines themselves. */
TextPosition text_position_at (GBytes *text, gsize offset);

/* What a reader shows for bytes that are not UTF-8. It must never be written in their place. */
#define TEXT_REPLACEMENT "\xef\xbf\xbd"

/* Finds the first byte that is not UTF-8. */
gboolean text_find_bad_encoding (GBytes *text, TextPosition *position);

GBytes *text_splice (GBytes *text, TextSpan span, const char *replacement);

/* Applies @edits, which may come in any order but must not overlap. */
GBytes *text_splice_all (GBytes *text, const TextEdit *edits, gsize n_edits);

/* The candidate that @word is most likely a misspelling of, or NULL when none is close. */
const char *text_closest (const char *word, const char *const *candidates, gsize n_candidates);

G_END_DECLS
