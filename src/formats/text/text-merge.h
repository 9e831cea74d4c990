/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Joins, line by line, what two sides have done to @base. Where both insert, their lines come
 * first. It returns NULL if both have changed one line differently, if a text has NUL bytes, or if
 * a side has changed too much to tell. */
GBytes *text_merge (GBytes *base, GBytes *ours, GBytes *theirs);

/* Whether two texts have the same words, in any order and layout. Either may be NULL, and one with
 * NUL bytes is like no other. */
gboolean text_has_same_words (GBytes *a, GBytes *b);

G_END_DECLS
