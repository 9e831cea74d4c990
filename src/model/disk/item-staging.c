/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-staging.h"

#include "model/core/item-files.h"
#include "model/disk/item-io.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct
{
  /* NULL once it has been moved. */
  char *staged;
  char *target;
} Move;

struct _ItemStaging
{
  char *folder;
  GMutex lock;
  GArray *moves;
  /* Of the first path, in the order of names, that has failed. */
  char *failed_path;
  GError *error;
};

static void
move_clear (Move *move)
{
  if (move->staged != NULL)
    unlink (move->staged);
  g_free (move->staged);
  g_free (move->target);
}

ItemStaging *
item_staging_new (const char *folder)
{
  ItemStaging *self = g_new0 (ItemStaging, 1);

  self->folder = g_strdup (folder);
  g_mutex_init (&self->lock);
  self->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_array_set_clear_func (self->moves, (GDestroyNotify) move_clear);

  return self;
}

void
item_staging_free (ItemStaging *self)
{
  g_free (self->folder);
  g_mutex_clear (&self->lock);
  g_array_unref (self->moves);
  g_free (self->failed_path);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
stage (ItemStaging *self, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = item_io_resolve (self->folder, path);
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) present = item_io_read (target, target, NULL, &read_error);
  g_autofree char *parent = g_path_get_dirname (target);
  g_autofree char *staged = item_io_beside (target, "new");

  if (item_bytes_equal (present, contents))
    return TRUE;

  if (g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE))
    {
      g_propagate_error (error, g_steal_pointer (&read_error));
      return FALSE;
    }

  if (present == NULL && g_mkdir_with_parents (parent, 0777) < 0)
    return item_io_fail (parent, error);

  unlink (staged);
  if (!item_io_create (staged, target, contents, present != NULL ? target : NULL, ITEM_IO_QUICK,
                       error))
    return FALSE;

  g_mutex_lock (&self->lock);
  g_array_append_vals (self->moves, &(Move){ g_steal_pointer (&staged), g_steal_pointer (&target) },
                       1);
  g_mutex_unlock (&self->lock);

  return TRUE;
}

void
item_staging_add (ItemStaging *self, const char *path, GBytes *contents)
{
  g_autoptr (GError) error = NULL;

  if (item_path_check (path, &error) && stage (self, path, contents, &error))
    return;

  g_mutex_lock (&self->lock);
  if (self->error == NULL || strcmp (path, self->failed_path) < 0)
    {
      g_set_str (&self->failed_path, path);
      g_clear_error (&self->error);
      self->error = g_steal_pointer (&error);
    }
  g_mutex_unlock (&self->lock);
}

gboolean
item_staging_commit (ItemStaging *self, guint *n_written, GError **error)
{
  for (guint i = 0; self->error == NULL && i < self->moves->len; i++)
    {
      Move *move = &g_array_index (self->moves, Move, i);

      if (rename (move->staged, move->target) == 0)
        g_clear_pointer (&move->staged, g_free);
      else
        item_io_fail (move->target, &self->error);
    }

  if (n_written != NULL)
    *n_written = self->error == NULL ? self->moves->len : 0;
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}
