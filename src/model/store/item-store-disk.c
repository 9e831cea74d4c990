/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store-disk"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-files-private.h"
#include "model/disk/item-save.h"
#include "model/disk/item-transaction.h"

#include <glib/gi18n.h>

/* Saves and refreshes are visits to the disk, made one after another. Each first looks for outside
 * changes. If there are any, it comes back to merge them, and a save then sets out again. */

#define MAX_TRIPS 10

typedef struct
{
  gboolean saves;
  guint n_trips;
  ItemProject *project;
  ItemProject *saved;
  /* What the trip found, if others have been at work. */
  GStrv changed;
  ItemProject *theirs;
} Visit;

static void set_out (ItemStore *self);

static void
visit_reset (Visit *visit)
{
  g_clear_object (&visit->project);
  g_clear_object (&visit->saved);
  g_clear_pointer (&visit->changed, g_strfreev);
  g_clear_object (&visit->theirs);
}

static void
visit_free (Visit *visit)
{
  visit_reset (visit);
  g_free (visit);
}

static gboolean
look (Visit *visit, GError **error)
{
  ItemDisk *disk = item_files_get_disk (item_project_get_files (visit->saved));
  g_autoptr (ItemDisk) renewed = NULL;
  g_autoptr (ItemFiles) files = NULL;

  /* This waits for another Itemsmith to finish its save. */
  if (!item_transaction_recover (item_disk_get_root (disk), item_project_get_entry (visit->saved),
                                 NULL, error))
    return FALSE;

  visit->changed = item_disk_find_changes (disk);
  if (visit->changed[0] == NULL)
    return TRUE;

  renewed = item_disk_renew (disk, (const char *const *) visit->changed);
  files = item_files_new_for_disk (renewed);
  visit->theirs = item_project_reload (visit->saved, files, error);

  return visit->theirs != NULL;
}

static gpointer
visit_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Visit *visit = data;

  if (look (visit, error) && visit->saves && visit->theirs == NULL)
    item_project_save (visit->project, error);

  return NULL;
}

gboolean
item_store_resolve (ItemStore *self, const GPtrArray *kept, GError **error)
{
  g_autoptr (ItemEdit) edit = NULL;

  g_return_val_if_fail (ITEM_IS_STORE (self) && self->merge != NULL, FALSE);

  edit = item_merge_apply (self->merge, kept, _ ("Unsaved Edits"), error);
  if (edit == NULL)
    return FALSE;

  /* Undoing an earlier step would take the others' work with it. */
  if (!item_history_survives (self->history, item_merge_get_changed (self->merge)))
    {
      item_history_clear (self->history);
      item_history_push (self->history, edit, NULL);
    }

  g_set_object (&self->saved, item_edit_get_base (edit));
  self->rescan_all = TRUE;
  item_store_adopt (self, item_edit_get_project (edit, NULL), NULL);

  return TRUE;
}

static gboolean
take_in (ItemStore *self, const Visit *visit, GError **error)
{
  const GPtrArray *conflicts;

  g_clear_object (&self->merge);
  self->merge = item_merge_new (self->saved, self->project, visit->theirs,
                                (const char *const *) visit->changed);
  conflicts = item_merge_get_conflicts (self->merge);
  if (conflicts->len == 0)
    {
      gboolean resolved = item_store_resolve (self, conflicts, error);

      g_clear_object (&self->merge);
      return resolved;
    }

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
                       _ ("Another program has changed what you have edited"));

  return FALSE;
}

/* Returns whether the visit is over. */
static gboolean
come_back (ItemStore *self, Visit *visit, GError **error)
{
  /* A conflict was resolved meanwhile, or another program wrote between the look and the save. */
  if (visit->saved != self->saved ||
      (visit->n_trips < MAX_TRIPS && g_error_matches (*error, ITEM_ERROR, ITEM_ERROR_CHANGED)))
    {
      g_clear_error (error);
      return FALSE;
    }

  if (*error != NULL)
    return TRUE;

  if (visit->theirs != NULL)
    return !take_in (self, visit, error) || !visit->saves;

  g_clear_object (&self->merge);
  if (visit->saves)
    {
      g_set_object (&self->saved, visit->project);
      item_store_update_unsaved (self);
    }
  else
    {
      /* The scan reads files that are not watched. */
      self->rescan_all = TRUE;
      item_store_queue_check (self);
    }

  return TRUE;
}

static void
on_visited (GObject *job, GAsyncResult *result, gpointer user_data)
{
  ItemStore *self = user_data;
  Visit *visit = g_task_get_task_data (g_queue_peek_head (&self->visits));
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;

  item_job_run_finish (ITEM_JOB (job), result, &error);
  if (!come_back (self, visit, &error))
    {
      set_out (self);
      return;
    }

  task = g_queue_pop_head (&self->visits);
  if (!g_queue_is_empty (&self->visits))
    set_out (self);
  if (visit->saves && --self->n_saves == 0)
    g_object_notify (G_OBJECT (self), "saving");

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
set_out (ItemStore *self)
{
  Visit *visit = g_task_get_task_data (g_queue_peek_head (&self->visits));

  visit_reset (visit);
  visit->n_trips++;
  visit->project = g_object_ref (self->project);
  visit->saved = g_object_ref (self->saved);
  item_job_run_async (NULL, visit_in_thread, visit, NULL, NULL, on_visited, self);
}

/* The task keeps the store alive. */
static void
queue_visit (ItemStore *self, GTask *task, gboolean saves)
{
  Visit *visit = g_new0 (Visit, 1);

  visit->saves = saves;
  g_task_set_task_data (task, visit, (GDestroyNotify) visit_free);
  g_queue_push_tail (&self->visits, task);
  if (self->visits.length == 1)
    set_out (self);
}

void
item_store_refresh_async (ItemStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task;

  g_return_if_fail (ITEM_IS_STORE (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, item_store_refresh_async);
  queue_visit (self, task, FALSE);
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
  queue_visit (self, task, TRUE);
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

ItemMerge *
item_store_get_merge (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return self->merge;
}

GStrv
item_store_list_folders (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return item_disk_list_folders (item_files_get_disk (item_project_get_files (self->project)));
}
