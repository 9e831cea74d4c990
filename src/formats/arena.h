/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Memory for the many small parts of a parsed file, which are freed together. A zeroed Arena is
 * empty. An obstack would do, but its macros fail clang's check for undefined behaviour. */
typedef struct
{
  GSList *blocks;
  char *next;
  gsize n_left;
} Arena;

gpointer arena_alloc (Arena *self, gsize size);

/* A NUL follows the copy. @data may be NULL if @size is 0. */
gpointer arena_copy (Arena *self, gconstpointer data, gsize size);
void arena_clear (Arena *self);

G_END_DECLS
