/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-staging.h"

#include "model/core/item-io.h"

#include <stdio.h>
#include <unistd.h>

/* One file that waits to be renamed into its place. */
typedef struct
{
  /* The copy beside the target, or NULL once it has been moved. */
  char *staged;
  char *target;
  /* What the target held, or NULL if it is new. */
  GBytes *previous;
} Move;

struct _ItemStaging
{
  char *folder;
  GArray *moves;
  /* The first error of item_staging_add(), which item_staging_commit() reports. */
  GError *error;
};

static void
move_clear (Move *move)
{
  if (move->staged != NULL)
    unlink (move->staged);
  g_free (move->staged);
  g_free (move->target);
  g_bytes_unref (move->previous);
}

ItemStaging *
item_staging_new (const char *folder)
{
  ItemStaging *self = g_new0 (ItemStaging, 1);

  self->folder = g_strdup (folder);
  self->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_array_set_clear_func (self->moves, (GDestroyNotify) move_clear);

  return self;
}

void
item_staging_free (ItemStaging *self)
{
  g_free (self->folder);
  g_array_unref (self->moves);
  g_clear_error (&self->error);
  g_free (self);
}

/* Writes @contents to a temporary file beside @path, unless the file has those contents already. */
static gboolean
stage (ItemStaging *self, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = item_io_resolve (self->folder, path);
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) present = item_io_read (target, target, NULL, &read_error);
  g_autofree char *parent = g_path_get_dirname (target);
  g_autofree char *staged = item_io_dup_copy_name (target, "new");
  Move move;

  if (item_bytes_equal (present, contents))
    return TRUE;

  if (present == NULL && !g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&read_error));
      return FALSE;
    }

  if (present == NULL && g_mkdir_with_parents (parent, 0777) < 0)
    return item_io_fail (parent, error);

  /* An interrupted run may have left a copy behind. */
  unlink (staged);
  if (!item_io_create (staged, target, contents, present != NULL ? target : NULL, ITEM_IO_QUICK,
                       error))
    return FALSE;

  move = (Move){ g_steal_pointer (&staged), g_steal_pointer (&target), g_steal_pointer (&present) };
  g_array_append_val (self->moves, move);

  return TRUE;
}

void
item_staging_add (ItemStaging *self, const char *path, GBytes *contents)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (path != NULL && contents != NULL);

  if (self->error == NULL && item_path_check (path, &self->error))
    stage (self, path, contents, &self->error);
}

/* Restores the first @n_moved files. */
static void
roll_back (ItemStaging *self, guint n_moved)
{
  /* This deletes the copies that were not moved, which frees space if the disk is full. */
  g_array_set_size (self->moves, n_moved);

  for (guint i = 0; i < n_moved; i++)
    {
      const Move *move = &g_array_index (self->moves, Move, i);

      if (move->previous != NULL)
        item_io_replace (move->target, move->previous, NULL);
      else
        unlink (move->target);
    }
}

gboolean
item_staging_commit (ItemStaging *self, guint *n_written, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (n_written != NULL)
    *n_written = 0;

  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return FALSE;
    }

  for (guint i = 0; i < self->moves->len; i++)
    {
      Move *move = &g_array_index (self->moves, Move, i);

      if (rename (move->staged, move->target) < 0)
        {
          item_io_fail (move->target, error);
          roll_back (self, i);
          return FALSE;
        }

      g_clear_pointer (&move->staged, g_free);
    }

  if (n_written != NULL)
    *n_written = self->moves->len;

  return TRUE;
}
