/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <obstack.h>

G_BEGIN_DECLS

/* Memory for the many small parts of a parsed text, which are freed together. */
typedef struct obstack Arena;

static inline void
arena_init (Arena *self)
{
  obstack_specify_allocation (self, 0, 0, g_malloc, g_free);
}

static inline void
arena_clear (Arena *self)
{
  obstack_free (self, NULL);
}

/* @size is less than 2 GiB. */
static inline gpointer
arena_alloc (Arena *self, gsize size)
{
  return obstack_alloc (self, (int) size);
}

/* A NUL follows the copy. */
static inline gpointer
arena_copy (Arena *self, gconstpointer data, gsize size)
{
  return obstack_copy0 (self, data, (int) size);
}

G_END_DECLS
