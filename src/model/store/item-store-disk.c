/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saves and refreshes run one at a time, in a thread. Each checks for outside changes first, and
 * merges them with the unsaved edits. A save that has merged any then starts again. */

#define G_LOG_DOMAIN "item-store-disk"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/disk/item-renames.h"
#include "model/disk/item-save.h"
#include "model/disk/item-transaction.h"

#include <glib/gi18n.h>

/* How often a save starts again because another program wrote between the check and the save. */
#define MAX_ATTEMPTS 10

/* The data of a GTask in the store's queue. During an attempt, only its thread touches it. */
typedef struct
{
  gboolean saves;
  /* The user's answers to conflicts, or NULL. */
  GHashTable *answers;
  guint n_attempts;
  gboolean has_merged;

  /* The store as it was when the attempt began. */
  ItemProject *project;
  ItemProject *saved;
  GPtrArray *renames;

  /* The merge, if there are outside changes, and its result, if no answer is missing. */
  ItemMerge *merge;
  ItemEdit *merged;
} Operation;

static void start_attempt (ItemStore *self);

static void
operation_clear_attempt (Operation *operation)
{
  g_clear_object (&operation->project);
  g_clear_object (&operation->saved);
  g_clear_pointer (&operation->renames, g_ptr_array_unref);
  g_clear_object (&operation->merge);
  g_clear_object (&operation->merged);
}

static void
operation_free (Operation *operation)
{
  operation_clear_attempt (operation);
  g_clear_pointer (&operation->answers, g_hash_table_unref);
  g_free (operation);
}

/* Whether the merge has left our unsaved files exactly as they were, and added none. */
static gboolean
keeps_our_files (const Operation *operation)
{
  ItemFiles *ours = item_project_get_files (operation->project);
  ItemFiles *merged = item_project_get_files (item_edit_get_project (operation->merged, NULL));
  g_auto (GStrv) unsaved = item_files_compare (item_project_get_files (operation->saved), ours);
  g_auto (GStrv) changed = item_edit_list_changed (operation->merged);

  if (!g_strv_equal ((const char *const *) unsaved, (const char *const *) changed))
    return FALSE;

  for (guint i = 0; unsaved[i] != NULL; i++)
    if (!item_files_agree (ours, merged, unsaved[i], NULL))
      return FALSE;

  return TRUE;
}

/* A new use of a renamed item may be in a file that was never read, and so is not watched. Only a
 * merge finds it. */
static gboolean
must_search_for_uses (const Operation *operation)
{
  g_autoptr (GPtrArray) renames = item_renames_simplify (operation->renames, operation->project);

  return operation->saves && !operation->has_merged && renames->len > 0 &&
         item_project_can (operation->project, ITEM_CAN_RENAME);
}

static gboolean
merge_outside_changes (Operation *operation, GError **error)
{
  ItemDisk *disk = item_files_get_disk (item_project_get_files (operation->saved));
  g_auto (GStrv) changed = item_disk_find_changes (disk);
  g_autoptr (ItemDisk) renewed = NULL;
  g_autoptr (ItemFiles) files = NULL;
  g_autoptr (ItemProject) theirs = NULL;

  if (changed[0] == NULL && !must_search_for_uses (operation))
    return TRUE;

  renewed = item_disk_renew (disk, (const char *const *) changed);
  files = item_files_new_for_disk (renewed);
  theirs = item_project_reload (operation->saved, files, error);
  if (theirs == NULL)
    return FALSE;

  operation->merge = item_merge_new (operation->saved, operation->project, operation->renames,
                                     theirs, (const char *const *) changed);
  if (item_answers_count_missing (operation->answers, item_merge_get_conflicts (operation->merge)) >
      0)
    return TRUE;

  operation->merged =
    item_merge_apply (operation->merge, operation->answers, _ ("Unsaved Edits"), error);
  if (operation->merged == NULL)
    return FALSE;

  if (changed[0] == NULL && keeps_our_files (operation))
    {
      g_clear_object (&operation->merge);
      g_clear_object (&operation->merged);
    }

  return TRUE;
}

/* Without this check, a missing root would look as if another program had deleted every file. */
static gboolean
check_root_exists (const char *root, GError **error)
{
  g_autofree char *name = g_filename_display_name (root);

  if (g_file_test (root, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_set_error (
    error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
    _ ("The project’s folder “%s” is gone: it was moved, renamed or deleted, or its "
       "drive is not connected. Your edits are kept. Put the folder back, and save again."),
    name);

  return FALSE;
}

static gpointer
attempt_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Operation *operation = data;
  const char *root = item_files_get_root (item_project_get_files (operation->saved));

  if (!check_root_exists (root, error))
    return NULL;

  /* This waits for another Itemsmith to finish its save. */
  if (!item_transaction_recover (root, item_project_get_entry (operation->saved), NULL, error))
    return NULL;
  if (!merge_outside_changes (operation, error))
    return NULL;

  if (operation->saves && operation->merge == NULL)
    item_project_save (operation->project, error);

  return NULL;
}

static void
adopt_merge (ItemStore *self, Operation *operation)
{
  ItemProject *merged = item_edit_get_project (operation->merged, NULL);
  g_autoptr (GPtrArray) new_ids = item_merge_list_new_ids (operation->merge, merged);

  /* Undoing an earlier step would also undo what the other programs have changed. */
  if (!item_history_is_still_valid (self->history, item_merge_get_changed (operation->merge)) ||
      !keeps_our_files (operation))
    {
      item_history_clear (self->history);
      item_history_push (self->history, operation->merged, NULL);
    }

  g_set_object (&self->saved, item_edit_get_base (operation->merged));
  g_ptr_array_set_size (self->renames, 0);
  item_renames_extend (self->renames, item_edit_get_new_ids (operation->merged));
  self->rescan_all = TRUE;
  item_store_set_project (self, merged, new_ids);
}

static void
mark_saved (ItemStore *self, const Operation *operation)
{
  g_set_object (&self->saved, operation->project);
  g_ptr_array_remove_range (self->renames, 0, operation->renames->len);
  item_store_update_unsaved (self);
}

/* Handles the outcome of an attempt, which has failed if @error is set. Returns whether the
 * operation is over. */
static gboolean
finish_attempt (ItemStore *self, Operation *operation, GError **error)
{
  gboolean is_outdated = operation->merge != NULL && operation->project != self->project;
  gboolean lost_race = g_error_matches (*error, ITEM_ERROR, ITEM_ERROR_CHANGED);

  g_clear_object (&self->merge);

  if (is_outdated || (lost_race && operation->n_attempts < MAX_ATTEMPTS))
    {
      g_clear_error (error);
      return FALSE;
    }

  if (*error != NULL)
    return TRUE;

  if (operation->merged != NULL)
    {
      adopt_merge (self, operation);
      operation->has_merged = TRUE;
      return !operation->saves;
    }

  if (operation->merge != NULL)
    {
      self->merge = g_object_ref (operation->merge);
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
                           _ ("Another program has changed what you have edited"));
    }
  else if (operation->saves)
    mark_saved (self, operation);
  else
    {
      /* The scan reads files that are not watched. */
      self->rescan_all = TRUE;
      item_store_queue_check (self);
    }

  return TRUE;
}

static void
on_attempt_done (GObject *job, GAsyncResult *result, gpointer user_data)
{
  ItemStore *self = user_data;
  Operation *operation = g_task_get_task_data (g_queue_peek_head (&self->operations));
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;

  item_job_run_finish (ITEM_JOB (job), result, &error);
  if (!finish_attempt (self, operation, &error))
    {
      start_attempt (self);
      return;
    }

  task = g_queue_pop_head (&self->operations);
  if (!g_queue_is_empty (&self->operations))
    start_attempt (self);
  if (operation->saves && --self->n_saves == 0)
    g_object_notify (G_OBJECT (self), "saving");

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
start_attempt (ItemStore *self)
{
  Operation *operation = g_task_get_task_data (g_queue_peek_head (&self->operations));

  operation_clear_attempt (operation);
  operation->n_attempts++;
  operation->project = g_object_ref (self->project);
  operation->saved = g_object_ref (self->saved);
  operation->renames = item_store_dup_renames (self);
  item_job_run_async (NULL, attempt_in_thread, operation, NULL, NULL, on_attempt_done, self);
}

/* Takes @task, which keeps the store alive. */
static void
queue_operation (ItemStore *self, GTask *task, gboolean saves, GHashTable *answers)
{
  Operation *operation = g_new0 (Operation, 1);

  operation->saves = saves;
  operation->answers = answers != NULL ? g_hash_table_ref (answers) : NULL;
  g_task_set_task_data (task, operation, (GDestroyNotify) operation_free);
  g_queue_push_tail (&self->operations, task);
  if (self->operations.length == 1)
    start_attempt (self);
}

void
item_store_refresh_async (ItemStore *self,
                          GHashTable *answers,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GTask *task;

  g_return_if_fail (ITEM_IS_STORE (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, item_store_refresh_async);
  queue_operation (self, task, FALSE, answers);
}

gboolean
item_store_refresh_finish (ItemStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, item_store_refresh_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
item_store_save_async (ItemStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task;

  g_return_if_fail (ITEM_IS_STORE (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, item_store_save_async);
  item_history_end_gesture (self->history);
  queue_operation (self, task, TRUE, NULL);
  if (self->n_saves++ == 0)
    g_object_notify (G_OBJECT (self), "saving");
}

gboolean
item_store_save_finish (ItemStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, item_store_save_async), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
item_store_get_saving (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);

  return self->n_saves > 0;
}

const GPtrArray *
item_store_get_conflicts (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return self->merge != NULL ? item_merge_get_conflicts (self->merge) : NULL;
}

GPtrArray *
item_store_dup_renames (ItemStore *self)
{
  GPtrArray *renames = item_renames_new ();

  g_return_val_if_fail (ITEM_IS_STORE (self), renames);

  item_renames_extend (renames, self->renames);

  return renames;
}

GStrv
item_store_list_folders (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return item_disk_list_folders (item_files_get_disk (item_project_get_files (self->project)));
}
