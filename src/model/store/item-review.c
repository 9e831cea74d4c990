/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One change can write many files, such as an actor's pack, its flags and the size table. Which
 * ones is the game's business. The code here finds out by making the change again, or else from the
 * undo step that made it. */

#define G_LOG_DOMAIN "item-review"

#include "config.h"

#include "model/store/item-review.h"

#include "formats/text/text-merge.h"
#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/disk/item-renames.h"
#include "model/exchange/item-diff.h"
#include "model/store/item-store-private.h"

#include <glib/gi18n.h>

/* A new reference to @project with an item renamed, or NULL if the game refuses. */
static ItemProject *
rename_item (ItemProject *project, const char *old_id, const char *new_id)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autofree char *id = item_edit_rename (edit, old_id, new_id, NULL, NULL);

  if (g_strcmp0 (id, new_id) != 0 || item_edit_get_project (edit, NULL) == NULL)
    return NULL;

  return g_object_ref (item_edit_get_project (edit, NULL));
}

/* A new reference to the saved project with its items renamed as they are now. All other changes
 * are measured from that. Appends a change for each rename to @changes, which may be NULL. */
static ItemProject *
replay_renames (ItemStore *store, GPtrArray *changes)
{
  const GPtrArray *records = item_project_get_records (store->saved);
  ItemProject *result = g_object_ref (store->saved);

  if (!item_project_can (store->saved, ITEM_CAN_RENAME))
    return result;

  for (guint i = 0; i < records->len; i++)
    {
      ItemRecord *before = records->pdata[i];
      const char *id = item_renames_follow (store->renames, before->id);
      ItemRecord *after = item_project_lookup (store->project, id);
      g_autoptr (ItemProject) renamed = NULL;

      if (after == NULL || item_project_lookup (result, id) != NULL)
        continue;

      renamed = rename_item (result, before->id, id);
      if (renamed == NULL)
        continue;

      g_set_object (&result, renamed);
      if (changes != NULL)
        g_ptr_array_add (changes, item_change_new_for_rename (before, after));
    }

  return result;
}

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

/* The paths, sorted, at which @edited differs from @saved by more than the @changes between them.
 */
static GStrv
list_unexplained (ItemProject *saved, ItemProject *edited, const GPtrArray *changes)
{
  ItemFiles *files = item_project_get_files (edited);
  g_auto (GStrv) paths = item_files_compare (item_project_get_files (saved), files);
  g_autoptr (GHashTable) named = list_named_files (changes);
  g_autoptr (GStrvBuilder) unexplained = g_strv_builder_new ();
  g_autoptr (ItemFiles) replayed = NULL;
  gboolean needs_replay = changes->len > 0;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *file = item_path_dup_file (paths[i]);

      if (g_hash_table_contains (named, file))
        continue;

      if (needs_replay)
        replayed = replay (saved, changes);
      needs_replay = FALSE;

      if (replayed == NULL || !item_files_agree (replayed, files, paths[i], NULL))
        g_strv_builder_add (unexplained, paths[i]);
    }

  return g_strv_builder_end (unexplained);
}

/* The ItemSteps that have been done since the project was saved, the last one first. There are none
 * if the user has undone a saved step, since undoing more would lead away from the saved files. */
static GPtrArray *
list_unsaved_steps (ItemStore *store)
{
  g_autoptr (ItemFiles) files = g_object_ref (item_project_get_files (store->project));
  GPtrArray *steps = g_ptr_array_new ();

  while (files != NULL)
    {
      g_autoptr (ItemFiles) later = g_steal_pointer (&files);
      g_auto (GStrv) unsaved = item_files_compare (item_project_get_files (store->saved), later);
      const ItemStep *step = item_history_get_done (store->history, steps->len);

      if (unsaved[0] == NULL)
        return steps;
      if (step == NULL)
        break;

      g_ptr_array_add (steps, (ItemStep *) step);
      files = item_files_with (later, step->files[ITEM_HISTORY_UNDO], NULL);
    }

  g_ptr_array_set_size (steps, 0);

  return steps;
}

/* Undoes @step in @files but keeps what later steps have done. Returns FALSE, and leaves @files
 * alone, if one of those has changed the same lines. */
static gboolean
take_back (ItemFiles **files, const ItemStep *step)
{
  g_auto (GStrv) paths = item_file_set_list (step->files[ITEM_HISTORY_UNDO]);
  g_autoptr (ItemFileSet) contents = item_file_set_new ();
  g_autoptr (ItemFiles) result = NULL;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GBytes *before = item_file_set_get (step->files[ITEM_HISTORY_UNDO], paths[i]);
      GBytes *after = item_file_set_get (step->files[ITEM_HISTORY_REDO], paths[i]);
      g_autoptr (GBytes) present = item_files_dup (*files, paths[i]);
      GBytes *merged = NULL;

      if (item_bytes_equal (present, after) || item_bytes_equal (present, before))
        {
          item_file_set_take (contents, paths[i], item_bytes_ref (before));
          continue;
        }

      if (before != NULL && after != NULL && present != NULL)
        merged = text_take_back (before, after, present);
      if (merged == NULL)
        return FALSE;

      item_file_set_take (contents, paths[i], merged);
    }

  result = item_files_with (*files, contents, NULL);
  if (result == NULL)
    return FALSE;

  g_set_object (files, result);

  return TRUE;
}

/* Takes back the steps for the item that @change adds or removes, as far as the one that did so.
 * Returns FALSE, and leaves @files alone, if that cannot be done. */
static gboolean
take_back_item (ItemFiles **files, const GPtrArray *steps, ItemChange *change)
{
  const char *id = item_change_get_record (change)->id;
  ItemEditKind kind = change->kind == ITEM_CHANGE_ADDED ? ITEM_EDIT_ADD : ITEM_EDIT_REMOVE;
  g_autoptr (ItemFiles) result = g_object_ref (*files);

  for (guint i = 0; i < steps->len; i++)
    {
      const ItemStep *step = steps->pdata[i];

      if (g_strcmp0 (step->subject, id) != 0)
        continue;
      if (!take_back (&result, step))
        return FALSE;

      if (step->kind == kind)
        {
          g_set_object (files, result);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
adds_or_removes_item (ItemChange *change)
{
  return (change->kind == ITEM_CHANGE_ADDED || change->kind == ITEM_CHANGE_REMOVED) &&
         item_change_get_shop (change) == NULL;
}

/* Gives each added or removed item among the @changes the files that came with it. Returns the set
 * of those items' ids. */
static GHashTable *
attach_files (ItemFiles *edited, const GPtrArray *steps, const GPtrArray *changes)
{
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      g_autoptr (ItemFiles) without = g_object_ref (edited);

      if (!adds_or_removes_item (change))
        continue;

      g_hash_table_add (ids, item_change_get_record (change)->id);
      if (take_back_item (&without, steps, change))
        item_change_set_files (change, without, edited);
    }

  return ids;
}

/* The first of the @paths that @step changes, or NULL. */
static const char *
find_path_in_step (const ItemStep *step, const char *const *paths)
{
  for (guint i = 0; paths[i] != NULL; i++)
    if (item_file_set_contains (step->files[ITEM_HISTORY_UNDO], paths[i]))
      return paths[i];

  return NULL;
}

/* Appends a change for each step that has changed an icon, a use or the like at one of the
 * @unexplained paths. Returns the edited files without those steps, and without the steps of the
 * items in the set @whole_items. */
static ItemFiles *
add_step_changes (ItemFiles *edited,
                  const GPtrArray *steps,
                  GHashTable *whole_items,
                  const char *const *unexplained,
                  GPtrArray *changes)
{
  ItemFiles *rest = g_object_ref (edited);
  guint position = changes->len;

  for (guint i = 0; i < steps->len; i++)
    {
      const ItemStep *step = steps->pdata[i];
      const char *path = find_path_in_step (step, unexplained);
      gboolean is_listed = step->kind == ITEM_EDIT_FILES && path != NULL;
      g_autoptr (ItemFiles) without = g_object_ref (edited);

      if (step->subject == NULL ||
          (!is_listed && !g_hash_table_contains (whole_items, step->subject)))
        continue;

      /* A step that later ones have overwritten is listed once those have been reverted. */
      if (take_back (&rest, step) && is_listed && take_back (&without, step) &&
          !item_files_agree (without, edited, path, NULL))
        g_ptr_array_insert (changes, (int) position,
                            item_change_new_for_step (step->label, path, without, edited));
    }

  return rest;
}

/* Appends the changes for what the @changes from @saved to the store's project leave untold. */
static void
add_file_changes (ItemStore *store, ItemProject *saved, GPtrArray *changes)
{
  ItemFiles *edited = item_project_get_files (store->project);
  g_autoptr (GPtrArray) steps = list_unsaved_steps (store);
  g_autoptr (GHashTable) whole_items = attach_files (edited, steps, changes);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) paths = list_unexplained (saved, store->project, changes);
  g_autoptr (ItemFiles) rest_files = NULL;
  g_autoptr (ItemProject) rest = NULL;
  g_auto (GStrv) rest_paths = NULL;

  if (paths[0] == NULL)
    return;

  rest_files = add_step_changes (edited, steps, whole_items, (const char *const *) paths, changes);
  if (rest_files != edited)
    rest = item_project_reload (store->project, rest_files, NULL);
  if (rest != NULL)
    {
      g_autoptr (GPtrArray) rest_changes = item_diff_with_rows (saved, rest);

      rest_paths = list_unexplained (saved, rest, rest_changes);
    }

  for (guint i = 0; paths[i] != NULL; i++)
    {
      char *file;

      if (rest != NULL && !g_strv_contains ((const char *const *) rest_paths, paths[i]))
        continue;

      file = item_path_dup_file (paths[i]);
      if (g_hash_table_add (listed, file))
        g_ptr_array_add (changes, item_change_new_for_file (saved, store->project, file));
    }
}

static int
compare_rows_first (gconstpointer a, gconstpointer b)
{
  gboolean a_is_row = item_change_get_shop ((ItemChange *) a) != NULL;
  gboolean b_is_row = item_change_get_shop ((ItemChange *) b) != NULL;

  return b_is_row - a_is_row;
}

GPtrArray *
item_review_list_changes (ItemStore *store)
{
  g_autoptr (ItemProject) saved = NULL;
  GPtrArray *changes;
  GPtrArray *others;

  g_return_val_if_fail (ITEM_IS_STORE (store), NULL);

  changes = g_ptr_array_new_with_free_func (g_object_unref);
  saved = replay_renames (store, changes);
  others = item_diff_with_rows (saved, store->project);

  /* Records that are not the items only follow from the shops' rows. */
  if (ITEM_PROJECT_GET_CLASS (saved)->record_noun != NULL)
    g_ptr_array_sort_values (others, compare_rows_first);

  add_file_changes (store, saved, others);
  g_ptr_array_extend_and_steal (changes, others);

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

static gboolean
removes_item (ItemChange *change)
{
  return change->kind == ITEM_CHANGE_REMOVED && item_change_get_shop (change) == NULL;
}

/* The files of @edited as they would be without the @removals from @saved, or NULL. */
static ItemFiles *
take_back_removals (ItemProject *saved, ItemProject *edited, const GPtrArray *removals)
{
  ItemFiles *saved_files = item_project_get_files (saved);
  g_autoptr (ItemFiles) removed = replay (saved, removals);
  g_autoptr (ItemFiles) files = g_object_ref (item_project_get_files (edited));
  g_autoptr (ItemFileSet) before = NULL;
  g_autoptr (ItemFileSet) after = NULL;
  g_auto (GStrv) paths = NULL;

  if (removed == NULL)
    return NULL;

  paths = item_files_compare (saved_files, removed);
  before = item_files_select (saved_files, (const char *const *) paths);
  after = item_files_select (removed, (const char *const *) paths);
  if (!take_back (&files, &(ItemStep){ .files = { before, after } }))
    return NULL;

  return g_steal_pointer (&files);
}

/* The files of @edited with the removed item @id back in them, or NULL. This is for a removal that
 * has no undo step to itself. Removed items are often neighbours in a file, where one cannot be put
 * back alone, so all come back and the others are removed again. */
static ItemFiles *
bring_back_item (ItemProject *saved, ItemProject *edited, const char *id)
{
  g_autoptr (GPtrArray) changes = item_diff_with_rows (saved, edited);
  g_autoptr (GPtrArray) removals = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (ItemFiles) files = NULL;
  g_autoptr (ItemProject) with_all = NULL;

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];

      if (!removes_item (change))
        continue;

      g_ptr_array_add (removals, change);
      if (!g_str_equal (change->before->id, id))
        g_ptr_array_add (others, change);
    }

  files = take_back_removals (saved, edited, removals);
  if (files == NULL)
    return NULL;

  with_all = item_project_reload (edited, files, NULL);
  if (with_all == NULL)
    return NULL;

  return replay (with_all, others);
}

static gboolean
write_differences (ItemEdit *edit, ItemFiles *files, GError **error)
{
  g_auto (GStrv) paths =
    item_files_compare (item_project_get_files (item_edit_get_base (edit)), files);
  g_autoptr (ItemFileSet) contents = item_files_select (files, (const char *const *) paths);

  return item_edit_write_all (edit, contents, error);
}

static gboolean
revert_in_edit (ItemStore *store, ItemEdit *edit, ItemChange *change, GError **error)
{
  g_autoptr (ItemChange) reverse = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (ItemProject) saved = NULL;
  g_autoptr (ItemFiles) files = NULL;

  if (change->files_before != NULL)
    return item_edit_write_all (edit, change->files_before, error);

  if (change->kind == ITEM_CHANGE_RENAMED)
    {
      g_autofree char *id =
        item_edit_rename (edit, change->after->id, change->before->id, NULL, error);

      return id != NULL;
    }

  saved = replay_renames (store, NULL);
  if (removes_item (change))
    files = bring_back_item (saved, store->project, change->before->id);
  if (files != NULL)
    return write_differences (edit, files, error);

  reverse = item_change_reverse (change);
  changes = list_of_one (reverse);
  if (!item_edit_apply_changes (edit, changes, error))
    return FALSE;

  return restore_side_effects (edit, saved, change, error);
}

ItemEdit *
item_review_new_revert (ItemStore *store, ItemChange *change, GError **error)
{
  g_autoptr (ItemEdit) edit = NULL;

  g_return_val_if_fail (ITEM_IS_STORE (store), NULL);
  g_return_val_if_fail (ITEM_IS_CHANGE (change), NULL);

  edit = item_edit_new (store->project, _ ("Revert a Change"));
  if (!revert_in_edit (store, edit, change, error))
    return NULL;

  return g_steal_pointer (&edit);
}
