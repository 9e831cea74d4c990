/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-merge"

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/disk/item-renames.h"
#include "model/exchange/item-diff.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ItemMerge, item_merge, G_TYPE_OBJECT)

static void
item_merge_finalize (GObject *object)
{
  ItemMerge *self = ITEM_MERGE (object);

  g_object_unref (self->base);
  g_object_unref (self->ours);
  g_object_unref (self->theirs);
  g_ptr_array_unref (self->renames);
  g_strfreev (self->changed);
  g_object_unref (self->replayed);
  g_object_unref (self->merged);
  g_ptr_array_unref (self->merged_renames);
  g_ptr_array_unref (self->merged_new_ids);
  g_hash_table_unref (self->their_ids);
  g_hash_table_unref (self->base_ids);
  g_ptr_array_unref (self->left_over);
  g_ptr_array_unref (self->conflicts);

  G_OBJECT_CLASS (item_merge_parent_class)->finalize (object);
}

static void
item_merge_class_init (ItemMergeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_merge_finalize;
}

static void
item_merge_init (ItemMerge *self)
{
  self->merged_renames = item_renames_new ();
  self->merged_new_ids = item_renames_new ();
  self->their_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->base_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->left_over = g_ptr_array_new_with_free_func (g_object_unref);
  self->conflicts = g_ptr_array_new_with_free_func (g_object_unref);
}

static ItemMerge *
run_steps (ItemProject *base,
           ItemProject *ours,
           const GPtrArray *renames,
           ItemProject *theirs,
           const char *const *changed,
           gboolean replays_additions)
{
  ItemMerge *self = g_object_new (ITEM_TYPE_MERGE, NULL);
  g_auto (GStrv) edited =
    item_files_compare (item_project_get_files (base), item_project_get_files (ours));

  self->base = g_object_ref (base);
  self->ours = g_object_ref (ours);
  self->theirs = g_object_ref (theirs);
  self->renames = item_renames_simplify (renames, ours);
  self->changed = g_strdupv ((GStrv) changed);
  self->replays_additions = replays_additions;
  self->replayed = g_object_ref (base);
  self->merged = g_object_ref (theirs);

  item_merge_renames (self);
  if (edited[0] != NULL)
    {
      item_merge_items (self);
      item_merge_rows (self);
      item_merge_files (self);
    }

  return self;
}

static guint
count_file_conflicts (ItemMerge *self)
{
  guint count = 0;

  for (guint i = 0; i < self->conflicts->len; i++)
    count += ITEM_CONFLICT (self->conflicts->pdata[i])->kind == ITEM_CONFLICT_FILE;

  return count;
}

ItemMerge *
item_merge_new (ItemProject *base,
                ItemProject *ours,
                const GPtrArray *renames,
                ItemProject *theirs,
                const char *const *changed)
{
  g_autoptr (ItemMerge) by_lines = NULL;
  g_autoptr (ItemMerge) by_replay = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (base), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (ours), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (theirs), NULL);
  g_return_val_if_fail (renames != NULL && changed != NULL, NULL);

  /* Merging by lines keeps an added item where the user has put it, so try that first. Replaying
   * the addition is the fallback, as when both sides have taken the same free slot. */
  by_lines = run_steps (base, ours, renames, theirs, changed, FALSE);
  if (count_file_conflicts (by_lines) == 0 || by_lines->left_over->len == 0)
    return g_steal_pointer (&by_lines);

  by_replay = run_steps (base, ours, renames, theirs, changed, TRUE);
  if (count_file_conflicts (by_replay) < count_file_conflicts (by_lines))
    return g_steal_pointer (&by_replay);

  return g_steal_pointer (&by_lines);
}

const char *const *
item_merge_get_changed (ItemMerge *self)
{
  g_return_val_if_fail (ITEM_IS_MERGE (self), NULL);

  return (const char *const *) self->changed;
}

const GPtrArray *
item_merge_get_conflicts (ItemMerge *self)
{
  g_return_val_if_fail (ITEM_IS_MERGE (self), NULL);

  return self->conflicts;
}

GPtrArray *
item_merge_list_new_ids (ItemMerge *self, ItemProject *merged)
{
  GPtrArray *new_ids = item_renames_new ();
  g_auto (GStrv) ids = NULL;

  g_return_val_if_fail (ITEM_IS_MERGE (self), new_ids);

  ids = item_paths_sorted (self->their_ids);
  for (guint i = 0; ids[i] != NULL; i++)
    if (item_project_lookup (merged, ids[i]) == NULL)
      item_renames_add (new_ids, ids[i], item_merge_get_their_id (self, ids[i]));

  return new_ids;
}

/* The conflicts of one @kind in which the user keeps our side. The new array borrows them. */
static GPtrArray *
select_kept (ItemMerge *self, GHashTable *answers, ItemConflictKind kind)
{
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < self->conflicts->len; i++)
    {
      ItemConflict *conflict = self->conflicts->pdata[i];

      if (conflict->kind == kind && item_answers_get (answers, conflict) == ITEM_ANSWER_OURS)
        g_ptr_array_add (kept, conflict);
    }

  return kept;
}

static gboolean
keep_files (ItemMerge *self, ItemEdit *edit, GHashTable *answers, GError **error)
{
  g_autoptr (GPtrArray) kept = select_kept (self, answers, ITEM_CONFLICT_FILE);

  for (guint i = 0; i < kept->len; i++)
    if (!item_edit_write_all (edit, ITEM_CONFLICT (kept->pdata[i])->change->files_after, error))
      return FALSE;

  return TRUE;
}

/* A new @change for the item as @project has it: a replayed field may have changed its id. It is
 * NULL if a file that the user has kept lacks the item. */
static ItemChange *
update_change (ItemMerge *self, ItemProject *project, ItemChange *change)
{
  const char *id = item_renames_follow (self->merged_new_ids, change->before->id);
  ItemRecord *record = item_project_lookup (project, id);
  g_autoptr (ItemRecord) wanted = NULL;

  if (record == NULL)
    return NULL;
  if (change->after == NULL || g_str_equal (id, change->before->id))
    return item_change_new (record, change->after, change->field);

  wanted = item_merge_copy_record (self, change->after, item_project_get_fields (project), id);

  return item_change_new (record, wanted, change->field);
}

static gboolean
keep_values (ItemMerge *self, ItemEdit *edit, GHashTable *answers, GError **error)
{
  g_autoptr (GPtrArray) kept = select_kept (self, answers, ITEM_CONFLICT_VALUE);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);
  ItemProject *project = item_edit_get_project (edit, error);

  if (project == NULL)
    return FALSE;

  for (guint i = 0; i < kept->len; i++)
    {
      ItemChange *change = ITEM_CONFLICT (kept->pdata[i])->change;

      if (item_change_get_shop (change) != NULL)
        change = g_object_ref (change);
      else
        change = update_change (self, project, change);

      if (change != NULL)
        g_ptr_array_add (changes, change);
    }

  return item_edit_apply_changes (edit, changes, error);
}

static gboolean
keep_renames (ItemMerge *self, ItemEdit *edit, GHashTable *answers, GError **error)
{
  g_autoptr (GPtrArray) kept = select_kept (self, answers, ITEM_CONFLICT_RENAME);

  for (guint i = 0; i < kept->len; i++)
    {
      const ItemChange *change = ITEM_CONFLICT (kept->pdata[i])->change;
      g_autofree char *id =
        item_edit_rename (edit, change->before->id, change->after->id, NULL, error);

      if (id == NULL)
        return FALSE;
    }

  return TRUE;
}

/* The result of the merge, as a new edit of @target, which is on the same disk as their project. */
static ItemEdit *
make_edit (
  ItemMerge *self, GHashTable *answers, ItemProject *target, const char *label, GError **error)
{
  g_autoptr (ItemEdit) kept = item_edit_new (self->merged, NULL);
  g_autoptr (ItemEdit) edit = item_edit_new (target, label);
  g_autoptr (GPtrArray) new_ids = item_renames_new ();
  g_autoptr (ItemFileSet) contents = NULL;
  g_auto (GStrv) paths = NULL;
  ItemProject *result;

  if (!keep_files (self, kept, answers, error))
    return NULL;
  if (!keep_values (self, kept, answers, error))
    return NULL;
  if (!keep_renames (self, kept, answers, error))
    return NULL;

  result = item_edit_get_project (kept, error);
  if (result == NULL)
    return NULL;

  paths = item_files_compare (item_project_get_files (target), item_project_get_files (result));
  contents = item_files_select (item_project_get_files (result), (const char *const *) paths);
  if (!item_edit_write_all (edit, contents, error))
    return NULL;
  if (item_edit_get_project (edit, error) == NULL)
    return NULL;

  item_renames_extend (new_ids, self->merged_renames);
  item_renames_extend (new_ids, self->merged_new_ids);
  item_renames_extend (new_ids, item_edit_get_new_ids (kept));
  for (guint i = 0; i < new_ids->len; i += 2)
    item_edit_note_new_id (edit, new_ids->pdata[i], new_ids->pdata[i + 1]);

  return g_steal_pointer (&edit);
}

/* A new table that gives the conflicts of @later the answers to the same questions in @self. A new
 * question about a value concerns a restored item, which the user wants as we have it. */
static GHashTable *
transfer_answers (ItemMerge *self, GHashTable *answers, ItemMerge *later)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *transferred = item_answers_new ();

  for (guint i = 0; i < self->conflicts->len; i++)
    g_hash_table_insert (by_key, ITEM_CONFLICT (self->conflicts->pdata[i])->key,
                         self->conflicts->pdata[i]);

  for (guint i = 0; i < later->conflicts->len; i++)
    {
      ItemConflict *conflict = later->conflicts->pdata[i];
      ItemConflict *asked = g_hash_table_lookup (by_key, conflict->key);

      if (asked != NULL)
        item_answers_set (transferred, conflict, item_answers_get (answers, asked));
      else if (conflict->kind != ITEM_CONFLICT_FILE)
        item_answers_set (transferred, conflict, ITEM_ANSWER_OURS);
    }

  return transferred;
}

ItemEdit *
item_merge_apply (ItemMerge *self, GHashTable *answers, const char *label, GError **error)
{
  g_autoptr (GPtrArray) to_restore = NULL;
  g_autoptr (ItemProject) restored = NULL;
  g_autoptr (ItemMerge) again = NULL;
  g_autoptr (GHashTable) transferred = NULL;

  g_return_val_if_fail (ITEM_IS_MERGE (self), NULL);
  g_return_val_if_fail (item_answers_count_missing (answers, self->conflicts) == 0, NULL);

  to_restore = select_kept (self, answers, ITEM_CONFLICT_REMOVED_ON_DISK);
  if (to_restore->len == 0)
    return make_edit (self, answers, self->theirs, label, error);

  /* After the removed items are restored, our edits to them merge like any others. */
  restored = g_object_ref (self->theirs);
  for (guint i = 0; i < to_restore->len; i++)
    {
      g_autoptr (ItemProject) before = g_steal_pointer (&restored);
      const char *id = ITEM_CONFLICT (to_restore->pdata[i])->change->after->id;

      restored = item_merge_restore_item (self->base, before, id, error);
      if (restored == NULL)
        return NULL;
    }

  again = item_merge_new (self->base, self->ours, self->renames, restored,
                          (const char *const *) self->changed);
  transferred = transfer_answers (self, answers, again);
  if (item_answers_count_missing (transferred, again->conflicts) > 0)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ ("The removed items cannot be brought back without losing other changes on disk"));
      return NULL;
    }

  return make_edit (again, transferred, self->theirs, label, error);
}
