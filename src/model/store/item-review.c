/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One change can write many files, such as an actor's pack, its flags and the size table. Only the
 * game knows which, so the code here finds out by applying the change again. */

#include "config.h"

#include "model/store/item-review.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"

/* The files that @changes alone make of @saved, or NULL if they cannot be made. */
static ItemFiles *
replay (ItemProject *saved, const GPtrArray *changes)
{
  g_autoptr (ItemEdit) edit = item_edit_new (saved, NULL);

  if (!item_edit_apply_changes (edit, changes, NULL))
    return NULL;

  return item_files_with (item_project_get_files (saved), item_edit_get_changes (edit), NULL);
}

/* The set of files that the changes stand for. A text file with a shop in it is not among them,
 * since it may hold much else: a Solarus map has chests too. */
static GHashTable *
list_named_files (const GPtrArray *changes)
{
  GHashTable *files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      const ItemRecord *record = item_change_get_record (changes->pdata[i]);
      const ItemShop *shop = item_change_get_shop (changes->pdata[i]);

      if (shop == NULL || record->line == 0)
        g_hash_table_add (files, item_path_dup_file (record->path));
      for (guint j = 0; shop != NULL && record->line == 0 && j < shop->files->len; j++)
        g_hash_table_add (files, item_path_dup_file (shop->files->pdata[j]));
    }

  return files;
}

GPtrArray *
item_review_list_changes (ItemProject *saved, ItemProject *edited)
{
  GPtrArray *changes;
  ItemFiles *files;
  g_auto (GStrv) paths = NULL;
  g_autoptr (GHashTable) listed = NULL;
  g_autoptr (ItemFiles) replayed = NULL;
  gboolean needs_replay;

  g_return_val_if_fail (ITEM_IS_PROJECT (saved), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (edited), NULL);

  changes = item_diff_with_rows (saved, edited);
  files = item_project_get_files (edited);
  paths = item_files_compare (item_project_get_files (saved), files);
  listed = list_named_files (changes);
  needs_replay = changes->len > 0;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *file = item_path_dup_file (paths[i]);

      if (g_hash_table_contains (listed, file))
        continue;

      if (needs_replay)
        replayed = replay (saved, changes);
      needs_replay = FALSE;

      if (replayed != NULL && item_files_agree (replayed, files, paths[i], NULL))
        continue;

      g_ptr_array_add (changes, item_change_new_for_file (saved, edited, file));
      g_hash_table_add (listed, g_steal_pointer (&file));
    }

  return changes;
}

static GPtrArray *
list_of_one (ItemChange *change)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (changes, g_object_ref (change));

  return changes;
}

/* Restores the saved bytes of each file that only @change has changed, and that none of the
 * remaining changes needs. */
static gboolean
restore_side_effects (ItemEdit *edit, ItemProject *saved, ItemChange *change, GError **error)
{
  ItemFiles *saved_files = item_project_get_files (saved);
  ItemFiles *edited_files = item_project_get_files (item_edit_get_base (edit));
  ItemProject *reverted = item_edit_get_project (edit, error);
  g_autoptr (GPtrArray) only = list_of_one (change);
  g_autoptr (GPtrArray) remaining = NULL;
  g_autoptr (ItemFiles) with_change = NULL;
  g_autoptr (ItemFiles) with_remaining = NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (ItemFileSet) originals = NULL;
  g_auto (GStrv) paths = NULL;
  g_auto (GStrv) unneeded = NULL;

  if (reverted == NULL)
    return FALSE;

  remaining = item_diff_with_rows (saved, reverted);
  with_change = replay (saved, only);
  with_remaining = replay (saved, remaining);
  if (with_change == NULL || with_remaining == NULL)
    return TRUE;

  paths = item_files_compare (saved_files, with_change);
  for (guint i = 0; paths[i] != NULL; i++)
    if (item_files_agree (with_change, edited_files, paths[i], NULL) &&
        item_files_agree (with_remaining, saved_files, paths[i], NULL))
      g_strv_builder_add (builder, paths[i]);

  unneeded = g_strv_builder_end (builder);
  originals = item_files_select (saved_files, (const char *const *) unneeded);

  return item_edit_write_all (edit, originals, error);
}

gboolean
item_edit_revert (ItemEdit *edit, ItemProject *saved, ItemChange *change, GError **error)
{
  g_autoptr (ItemChange) reverse = NULL;
  g_autoptr (GPtrArray) changes = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (ITEM_IS_CHANGE (change), FALSE);

  reverse = item_change_reverse (change);
  changes = list_of_one (reverse);
  if (!item_edit_apply_changes (edit, changes, error))
    return FALSE;

  return change->kind == ITEM_CHANGE_FILE || restore_side_effects (edit, saved, change, error);
}
