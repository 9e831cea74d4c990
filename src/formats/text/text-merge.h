/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @bytes can be split into lines, which is so if they have no NUL. */
gboolean text_is_plain (GBytes *bytes);

/* Joins, line by line, what two sides have done to @base. Where both insert, their lines come
 * first. It returns NULL if both have changed one line differently, if one has added to lines that
 * the other has deleted, if a text is not plain, or if a side has changed too much to tell. */
GBytes *text_merge (GBytes *base, GBytes *ours, GBytes *theirs);

/* @present without the change from @before to @after, or NULL if later changes are in the way.
 * Unlike text_merge(), it finds an added entry whose neighbours have since come or gone. */
GBytes *text_take_back (GBytes *before, GBytes *after, GBytes *present);

/* The difference between two texts for people to read, or NULL if one is not plain. A line begins
 * with "-" if only @before has it, "+" if only @after has it, and " " if it is context; "@@" lines
 * give the place in @before. A NULL text is an empty one. */
char *text_diff (GBytes *before, GBytes *after);

/* Whether two texts have the same words, in any order and layout. Either may be NULL, and one with
 * NUL bytes is like no other. */
gboolean text_has_same_words (GBytes *a, GBytes *b);

G_END_DECLS
