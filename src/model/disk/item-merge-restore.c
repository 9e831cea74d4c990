/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings back an item that another program has removed. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "formats/text/text-merge.h"
#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/exchange/item-diff.h"

/* Adds to @restored their file at @path, with the changes of @removal reverted. */
static gboolean
restore_file (ItemEdit *removal, ItemProject *theirs, const char *path, ItemFileSet *restored)
{
  GBytes *without = item_file_set_get (item_edit_get_changes (removal), path);
  g_autoptr (GBytes) with =
    item_files_dup (item_project_get_files (item_edit_get_base (removal)), path);
  g_autoptr (GBytes) present = item_files_dup (item_project_get_files (theirs), path);
  GBytes *merged;

  if (item_path_is_part (path))
    return FALSE;

  if (item_bytes_equal (present, without))
    {
      item_file_set_take (restored, path, g_steal_pointer (&with));
      return TRUE;
    }

  /* They have left the item's own file behind. */
  if (without == NULL)
    return TRUE;

  if (with == NULL || present == NULL)
    return FALSE;

  merged = text_merge (without, with, present);
  if (merged != NULL)
    item_file_set_take (restored, path, merged);

  return merged != NULL;
}

/* A new project in which the lines that removing the item would take out are back, or NULL. Unlike
 * adding the item again, this gives it its old place, its comments and its unknown members. */
static ItemProject *
restore_lines (ItemProject *base, ItemProject *theirs, const char *id)
{
  g_autoptr (ItemEdit) removal = item_edit_new (base, NULL);
  g_autoptr (ItemFileSet) restored = item_file_set_new ();
  g_autoptr (ItemProject) result = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_auto (GStrv) paths = NULL;

  if (!item_edit_remove (removal, id, NULL))
    return NULL;

  paths = item_edit_list_changed (removal);
  for (guint i = 0; paths[i] != NULL; i++)
    if (!restore_file (removal, theirs, paths[i], restored))
      return NULL;

  result = item_project_reload_with (theirs, restored, NULL);
  if (result == NULL || item_project_lookup (result, id) == NULL)
    return NULL;

  /* No other item may have changed. */
  changes = item_diff (theirs, result);

  return changes->len == 1 ? g_steal_pointer (&result) : NULL;
}

/* Writes the base's file at @path if their side lacks it. */
static gboolean
restore_if_deleted (
  ItemEdit *edit, ItemProject *base, ItemProject *theirs, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = item_files_dup (item_project_get_files (base), path);

  if (contents == NULL || item_files_exists (item_project_get_files (theirs), path))
    return TRUE;

  return item_edit_write (edit, path, contents, error);
}

/* Gives the item the values of @original that it lacks, such as texts in files that it shares. */
static gboolean
restore_values (ItemEdit *edit, ItemProject *base, ItemRecord *original, GError **error)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);
  const GPtrArray *fields = item_project_get_fields (base);
  ItemProject *project = item_edit_get_project (edit, error);
  ItemRecord *record;

  if (project == NULL)
    return FALSE;

  record = item_project_find (project, original->id, error);
  if (record == NULL)
    return FALSE;

  for (guint i = 0; i < fields->len; i++)
    if (!item_record_agree_on (record, original, fields->pdata[i]) &&
        item_record_get_mistyped (original, fields->pdata[i]) == NULL)
      g_ptr_array_add (changes, item_change_new (record, original, fields->pdata[i]));

  return item_edit_apply_changes (edit, changes, error);
}

ItemProject *
item_merge_restore_item (ItemProject *base, ItemProject *theirs, const char *id, GError **error)
{
  ItemRecord *original = item_project_lookup (base, id);
  const GPtrArray *files = item_record_get_files (original);
  g_autoptr (ItemProject) by_lines = restore_lines (base, theirs, id);
  g_autoptr (ItemEdit) edit = item_edit_new (by_lines != NULL ? by_lines : theirs, NULL);

  if (by_lines == NULL)
    {
      g_autoptr (GPtrArray) addition = g_ptr_array_new_with_free_func (g_object_unref);

      g_ptr_array_add (addition, item_change_new (NULL, original, NULL));
      if (!item_edit_apply_changes (edit, addition, error))
        return NULL;
    }

  if (!restore_if_deleted (edit, base, theirs, original->path, error))
    return NULL;
  for (guint i = 0; files != NULL && i < files->len; i++)
    if (!restore_if_deleted (edit, base, theirs, files->pdata[i], error))
      return NULL;

  if (!restore_values (edit, base, original, error))
    return NULL;
  if (item_edit_get_project (edit, error) == NULL)
    return NULL;

  return g_object_ref (item_edit_get_project (edit, NULL));
}
