/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-save.h"

#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/disk/item-transaction.h"

/* A new set with the contents to save, for each file that may differ from the disk. */
static ItemFileSet *
collect_contents (ItemProject *self, GError **error)
{
  const ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (self);
  ItemFiles *files = item_project_get_files (self);
  /* A file that was saved and whose edits were then undone goes back to its first bytes. */
  g_autoptr (ItemFileSet) targets = item_disk_list_rewritten (item_files_get_disk (files));
  g_autoptr (ItemFileSet) assembled = item_file_set_new ();
  g_auto (GStrv) edited = item_files_list_edited (files);
  g_auto (GStrv) packed = NULL;

  for (guint i = 0; edited[i] != NULL; i++)
    if (!item_path_is_part (edited[i]))
      item_file_set_take (targets, edited[i], item_files_dup (files, edited[i]));

  if (edited[0] != NULL && klass->assemble != NULL && !klass->assemble (self, assembled, error))
    return NULL;

  packed = item_file_set_list (assembled);
  for (guint i = 0; packed[i] != NULL; i++)
    item_file_set_take (targets, packed[i],
                        item_bytes_ref (item_file_set_get (assembled, packed[i])));

  return g_steal_pointer (&targets);
}

gboolean
item_project_save (ItemProject *self, GError **error)
{
  g_autoptr (ItemFileSet) before = item_file_set_new ();
  g_autoptr (ItemFileSet) after = NULL;
  g_auto (GStrv) paths = NULL;
  ItemDisk *disk;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);

  disk = item_files_get_disk (item_project_get_files (self));
  after = collect_contents (self, error);
  if (after == NULL)
    return FALSE;

  paths = item_file_set_list (after);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *filename = g_build_filename (item_disk_get_root (disk), paths[i], NULL);
      g_autoptr (GBytes) last = NULL;

      /* A link in the project may lead into the game. */
      if (!item_project_check_output (self, filename, error))
        return FALSE;

      if (!item_disk_read_last (disk, paths[i], &last, error))
        return FALSE;

      if (item_bytes_equal (last, item_file_set_get (after, paths[i])))
        item_file_set_remove (after, paths[i]);
      else
        item_file_set_take (before, paths[i], g_steal_pointer (&last));
    }

  if (item_file_set_get_size (after) == 0)
    return TRUE;

  if (!item_transaction_run (item_disk_get_root (disk), item_project_get_entry (self), before,
                             after, error))
    return FALSE;

  for (guint i = 0; paths[i] != NULL; i++)
    if (item_file_set_contains (after, paths[i]))
      item_disk_note_written (disk, paths[i], item_file_set_get (after, paths[i]));

  return TRUE;
}

gboolean
item_edit_save (ItemEdit *self, GError **error)
{
  ItemProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  project = item_edit_get_project (self, error);
  if (project == NULL)
    return FALSE;

  return item_project_save (project, error);
}
