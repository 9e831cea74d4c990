/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/arena.h"

#include <string.h>

#define BLOCK_SIZE 4096
#define ALIGNMENT sizeof (gint64)

gpointer
arena_alloc (Arena *self, gsize size)
{
  gsize taken = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

  if (self->next == NULL || taken > self->n_left)
    {
      self->n_left = MAX (taken, BLOCK_SIZE);
      self->next = g_malloc (self->n_left);
      self->blocks = g_slist_prepend (self->blocks, self->next);
    }

  self->next += taken;
  self->n_left -= taken;
  return self->next - taken;
}

gpointer
arena_copy (Arena *self, gconstpointer data, gsize size)
{
  char *copy = arena_alloc (self, size + 1);

  copy[size] = '\0';
  return size > 0 ? memcpy (copy, data, size) : copy;
}

void
arena_clear (Arena *self)
{
  g_slist_free_full (self->blocks, g_free);
  *self = (Arena){ NULL };
}
