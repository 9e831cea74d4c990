/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-file-set.h"

#include "model/core/item-io.h"
#include "model/core/item-staging.h"

#include <string.h>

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
  ItemFileSet *copy;
  GHashTableIter iter;
  gpointer path;
  gpointer contents;

  g_return_val_if_fail (self != NULL, NULL);

  copy = item_file_set_new ();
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
  g_return_if_fail (self != NULL);

  g_hash_table_insert (self->files, g_ref_string_new (path), contents);
}

void
item_file_set_remove (ItemFileSet *self, const char *path)
{
  g_return_if_fail (self != NULL);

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
  g_return_val_if_fail (self != NULL, 0);

  return g_hash_table_size (self->files);
}

GStrv
item_paths_sorted (GHashTable *paths)
{
  g_autoptr (GPtrArray) keys = NULL;
  GStrv sorted;

  g_return_val_if_fail (paths != NULL, NULL);

  keys = g_hash_table_get_keys_as_ptr_array (paths);
  sorted = g_new0 (char *, keys->len + 1);
  g_ptr_array_sort_values (keys, (GCompareFunc) strcmp);
  for (guint i = 0; i < keys->len; i++)
    sorted[i] = g_strdup (keys->pdata[i]);

  return sorted;
}

GStrv
item_file_set_list (const ItemFileSet *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return item_paths_sorted (self->files);
}

gboolean
item_file_set_write (const ItemFileSet *self, const char *folder, guint *n_written, GError **error)
{
  g_auto (GStrv) paths = NULL;
  g_autoptr (ItemStaging) staging = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  paths = item_file_set_list (self);
  staging = item_staging_new (folder);

  for (char **path = paths; *path != NULL; path++)
    item_staging_add (staging, *path, item_file_set_get (self, *path));

  return item_staging_commit (staging, n_written, error);
}

gboolean
item_replace_file (const char *filename, GBytes *contents, GError **error)
{
  g_return_val_if_fail (filename != NULL, FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  return item_io_replace (filename, contents, error);
}
