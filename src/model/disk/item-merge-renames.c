/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first step of a merge: renames. Repeating a rename on their side keeps their changes to the
 * item, and updates any new use of its old id. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "model/core/item-files-private.h"
#include "model/disk/item-renames.h"

static gboolean
rename_item (ItemProject **project, const char *old_id, const char *new_id, GError **error)
{
  g_autoptr (ItemEdit) edit = item_edit_new (*project, NULL);
  g_autofree char *id = item_edit_rename (edit, old_id, new_id, NULL, error);

  if (id == NULL || item_edit_get_project (edit, error) == NULL)
    return FALSE;

  g_set_object (project, item_edit_get_project (edit, NULL));

  return TRUE;
}

/* Removes the entry for @id from a table of ids, and returns its value, or else a copy of @id. */
static char *
take_id (GHashTable *ids, const char *id)
{
  const char *value = g_hash_table_lookup (ids, id);
  char *taken = g_strdup (value != NULL ? value : id);

  g_hash_table_remove (ids, id);

  return taken;
}

/* @refusals gets, under @new_id, the reason why their side has refused the rename. */
static void
replay_rename (ItemMerge *self, const char *old_id, const char *new_id, GHashTable *refusals)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *their_id = NULL;
  gboolean renamed_by_them;

  /* An item that we have added is not in the base under any id. */
  if (item_project_lookup (self->replayed, old_id) == NULL ||
      !rename_item (&self->replayed, old_id, new_id, NULL))
    return;

  g_hash_table_insert (self->base_ids, g_strdup (new_id), take_id (self->base_ids, old_id));
  their_id = take_id (self->their_ids, old_id);

  /* They have made the same rename, whatever else they have done to the item. */
  if (item_project_lookup (self->merged, their_id) == NULL &&
      item_project_lookup (self->merged, new_id) != NULL)
    return;

  renamed_by_them = item_project_lookup (self->base, their_id) == NULL &&
                    item_project_lookup (self->theirs, their_id) != NULL;

  if (!renamed_by_them && item_project_lookup (self->merged, their_id) != NULL &&
      rename_item (&self->merged, their_id, new_id, &error))
    item_renames_add (self->merged_renames, their_id, new_id);
  else if (!g_str_equal (their_id, new_id))
    g_hash_table_insert (self->their_ids, g_strdup (new_id), g_steal_pointer (&their_id));

  if (error != NULL)
    g_hash_table_insert (refusals, g_strdup (new_id), g_strdup (error->message));
}

static gboolean
reuses_an_old_id (ItemMerge *self)
{
  for (guint i = 0; i < self->renames->len; i += 2)
    if (item_project_lookup (self->ours, self->renames->pdata[i]) != NULL)
      return TRUE;

  return FALSE;
}

/* A snapshot reads a file when it first needs it. So replaying a rename on the base also updates
 * uses that were written after we renamed. Our project still has the old id in those files, which
 * must not count as one of our edits. */
static void
forget_later_uses (ItemMerge *self)
{
  ItemFiles *base = item_project_get_files (self->base);
  ItemFiles *ours = item_project_get_files (self->ours);
  g_auto (GStrv) paths = item_files_compare (base, item_project_get_files (self->replayed));
  g_autoptr (ItemFileSet) untouched = item_file_set_new ();
  g_autoptr (ItemProject) replayed = NULL;

  for (guint i = 0; paths[i] != NULL; i++)
    if (item_files_exists (base, paths[i]) && item_files_agree (base, ours, paths[i], NULL))
      item_file_set_take (untouched, paths[i], item_files_dup (base, paths[i]));

  replayed = item_project_reload_with (self->replayed, untouched, NULL);
  if (replayed != NULL)
    g_set_object (&self->replayed, replayed);
}

static void
ask_about_renames (ItemMerge *self, GHashTable *refusals)
{
  g_auto (GStrv) ids = item_paths_sorted (self->base_ids);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      ItemRecord *ours = item_project_lookup (self->ours, ids[i]);
      ItemRecord *theirs =
        item_project_lookup (self->merged, item_merge_get_their_id (self, ids[i]));

      if (ours != NULL && theirs != NULL && !g_str_equal (ours->id, theirs->id))
        g_ptr_array_add (self->conflicts,
                         item_conflict_new (ITEM_CONFLICT_RENAME, self->merged,
                                            item_change_new (theirs, ours, NULL),
                                            g_hash_table_lookup (refusals, ids[i])));
    }
}

void
item_merge_renames (ItemMerge *self)
{
  g_autoptr (GPtrArray) their_renames = item_renames_detect (self->base, self->theirs);
  g_autoptr (GHashTable) refusals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < their_renames->len; i += 2)
    g_hash_table_insert (self->their_ids, g_strdup (their_renames->pdata[i]),
                         g_strdup (their_renames->pdata[i + 1]));

  /* If the game cannot rename, its ids follow from fields, and replaying the fields is enough. */
  if (self->renames->len == 0 || !item_project_can (self->base, ITEM_CAN_RENAME))
    return;

  for (guint i = 0; i < self->renames->len; i += 2)
    replay_rename (self, self->renames->pdata[i], self->renames->pdata[i + 1], refusals);

  if (!reuses_an_old_id (self))
    forget_later_uses (self);
  ask_about_renames (self, refusals);
}
