/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/item-file-set.h"

#include "model/item-files.h"
#include "model/item-io.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct _ItemFileSet
{
  GHashTable *files; /* GRefString → GBytes or NULL */
};

ItemFileSet *
item_file_set_new (void)
{
  ItemFileSet *self = g_new (ItemFileSet, 1);

  self->files = g_hash_table_new_full (
    g_str_hash, g_str_equal, (GDestroyNotify) g_ref_string_release, (GDestroyNotify) g_bytes_unref);

  return self;
}

ItemFileSet *
item_file_set_copy (const ItemFileSet *self)
{
  ItemFileSet *copy = item_file_set_new ();
  GHashTableIter iter;
  gpointer path;
  gpointer contents;

  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, &path, &contents))
    g_hash_table_insert (copy->files, g_ref_string_acquire (path), item_bytes_ref (contents));

  return copy;
}

void
item_file_set_free (ItemFileSet *self)
{
  g_hash_table_unref (self->files);
  g_free (self);
}

void
item_file_set_take (ItemFileSet *self, const char *path, GBytes *contents)
{
  g_hash_table_insert (self->files, g_ref_string_new (path), contents);
}

void
item_file_set_remove (ItemFileSet *self, const char *path)
{
  g_hash_table_remove (self->files, path);
}

GBytes *
item_file_set_get (const ItemFileSet *self, const char *path)
{
  return g_hash_table_lookup (self->files, path);
}

gboolean
item_file_set_contains (const ItemFileSet *self, const char *path)
{
  return g_hash_table_contains (self->files, path);
}

guint
item_file_set_get_size (const ItemFileSet *self)
{
  return g_hash_table_size (self->files);
}

GStrv
item_paths_sorted (GHashTable *paths)
{
  g_autoptr (GPtrArray) keys = g_hash_table_get_keys_as_ptr_array (paths);
  GStrv sorted = g_new0 (char *, keys->len + 1);

  g_ptr_array_sort_values (keys, (GCompareFunc) strcmp);
  for (guint i = 0; i < keys->len; i++)
    sorted[i] = g_strdup (keys->pdata[i]);

  return sorted;
}

GStrv
item_file_set_list (const ItemFileSet *self)
{
  return item_paths_sorted (self->files);
}

/* Writes @contents beside @target, unless @target has them, and adds both names to @moves. */
static gboolean
stage_output (const char *target, GBytes *contents, GPtrArray *moves, GError **error)
{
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

  g_ptr_array_add (moves, g_steal_pointer (&staged));
  g_ptr_array_add (moves, g_strdup (target));

  return TRUE;
}

gboolean
item_file_set_write (const ItemFileSet *self, const char *folder, guint *n_written, GError **error)
{
  g_auto (GStrv) paths = item_file_set_list (self);
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  gboolean ok = TRUE;

  for (guint i = 0; ok && paths[i] != NULL; i++)
    {
      g_autofree char *target = item_io_resolve (folder, paths[i]);

      ok = item_path_check (paths[i], error) &&
           stage_output (target, item_file_set_get (self, paths[i]), moves, error);
    }

  for (guint i = 0; i < moves->len; i += 2)
    {
      if (ok && rename (moves->pdata[i], moves->pdata[i + 1]) < 0)
        ok = item_io_fail (moves->pdata[i + 1], error);
      if (!ok)
        unlink (moves->pdata[i]);
    }

  if (n_written != NULL)
    *n_written = ok ? moves->len / 2 : 0;

  return ok;
}

gboolean
item_replace_file (const char *filename, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (filename);
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  return g_file_replace_contents (file, size > 0 ? data : "", size, NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, NULL, error);
}
