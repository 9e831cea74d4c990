/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store-uses"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-files-private.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>

typedef struct
{
  ItemProject *project;
  /* The last scan. Its files are NULL if everything is to be scanned. */
  ItemFiles *earlier_files;
  GPtrArray *earlier;
} Scan;

typedef struct
{
  ItemFiles *files;
  GPtrArray *uses;
  /* NULL if the uses are those of the last scan. */
  GHashTable *index;
} Found;

static void
scan_free (Scan *scan)
{
  g_object_unref (scan->project);
  g_clear_object (&scan->earlier_files);
  g_clear_pointer (&scan->earlier, g_ptr_array_unref);
  g_free (scan);
}

static void
found_free (Found *found)
{
  g_object_unref (found->files);
  g_clear_pointer (&found->uses, g_ptr_array_unref);
  g_clear_pointer (&found->index, g_hash_table_unref);
  g_free (found);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Found, found_free)

static gboolean
same_use (const ItemUse *a, const ItemUse *b)
{
  guint n_details = a->details != NULL ? a->details->len : 0;

  if (a == b)
    return TRUE;

  if (a->kind != b->kind || a->line != b->line || a->offset != b->offset ||
      !g_str_equal (a->id, b->id) || !g_str_equal (a->path, b->path) ||
      g_strcmp0 (a->summary, b->summary) != 0 ||
      n_details != (b->details != NULL ? b->details->len : 0))
    return FALSE;

  for (guint i = 0; i < n_details; i++)
    if (!item_value_equal (g_array_index (a->details, ItemUseDetail, i).value,
                           g_array_index (b->details, ItemUseDetail, i).value))
      return FALSE;

  return TRUE;
}

static gboolean
same_uses (const GPtrArray *a, const GPtrArray *b)
{
  gboolean same = a != NULL && a->len == b->len;

  for (guint i = 0; same && i < a->len; i++)
    same = same_use (a->pdata[i], b->pdata[i]);

  return same;
}

static gpointer
scan_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const Scan *scan = data;
  const ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (scan->project);
  ItemFiles *files = item_project_get_files (scan->project);
  g_auto (GStrv) changed =
    scan->earlier_files != NULL ? item_files_compare (scan->earlier_files, files) : NULL;
  Found *found = g_new0 (Found, 1);

  found->files = g_object_ref (files);
  found->uses = g_ptr_array_new_with_free_func (g_object_unref);

  /* A file that cannot be scanned is the check's to report. */
  if (item_project_can (scan->project, ITEM_CAN_FIND_USES))
    klass->find_uses (scan->project, found->uses, changed != NULL ? scan->earlier : NULL,
                      (const char *const *) changed, job, NULL);

  if (same_uses (scan->earlier, found->uses))
    {
      g_clear_pointer (&found->uses, g_ptr_array_unref);
      return found;
    }

  found->index = item_store_index_new ();
  for (guint i = 0; i < found->uses->len; i++)
    item_store_index_add (found->index, ((ItemUse *) found->uses->pdata[i])->id,
                          found->uses->pdata[i]);

  return found;
}

static void
on_scanned (GObject *job, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Found) found = item_job_run_finish (ITEM_JOB (job), result, NULL);
  g_autoptr (GPtrArray) old_uses = NULL;
  g_autoptr (GHashTable) old_index = NULL;
  ItemStore *self = user_data;
  gboolean differs;

  /* Only the store's end cancels a scan. */
  if (found == NULL)
    return;

  g_clear_object (&self->scanner.job);
  g_set_object (&self->scanned, found->files);
  differs = found->index != NULL;
  if (differs)
    {
      /* Views may hold the old ones until they hear of the new. */
      old_uses = self->uses;
      old_index = self->uses_by_id;
      self->uses = g_steal_pointer (&found->uses);
      self->uses_by_id = g_steal_pointer (&found->index);
    }

  if (self->scanner.outdated)
    item_store_queue_scan (self);
  if (differs)
    g_signal_emit_by_name (self, "uses-changed");
}

void
item_store_queue_scan (ItemStore *self)
{
  Scan *scan;

  if (!self->uses_wanted || !item_store_follower_wake (&self->scanner))
    return;

  scan = g_new0 (Scan, 1);
  scan->project = g_object_ref (self->project);
  scan->earlier = self->uses != NULL ? g_ptr_array_ref (self->uses) : NULL;
  if (!self->rescan_all)
    g_set_object (&scan->earlier_files, self->scanned);
  self->rescan_all = FALSE;

  item_job_run_async (self->scanner.job, scan_in_thread, scan, (GDestroyNotify) scan_free,
                      (GDestroyNotify) found_free, on_scanned, self);
}

const GPtrArray *
item_store_get_uses (ItemStore *self, const char *id)
{
  static const GPtrArray none = { NULL, 0 };
  const GPtrArray *uses;

  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  if (!self->uses_wanted)
    {
      self->uses_wanted = TRUE;
      item_store_queue_scan (self);
    }

  if (self->uses == NULL || id == NULL)
    return self->uses;

  uses = g_hash_table_lookup (self->uses_by_id, id);

  return uses != NULL ? uses : &none;
}

gboolean
item_store_set_use (
  ItemStore *self, ItemUse *use, const ItemField *field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *label = NULL;

  g_return_val_if_fail (ITEM_IS_STORE (self) && self->scanned != NULL, FALSE);

  /* Translators: an undo step. The first %s is a field's label, the second a place. */
  label = g_strdup_printf (_ ("Change %s in %s"), item_field_get_label (field),
                           use->summary != NULL ? use->summary : use->path);
  edit = item_edit_new (self->project, label);

  return item_files_agree (self->scanned, item_project_get_files (self->project), use->path,
                           error) &&
         item_edit_set_use (edit, use, field, value, error) &&
         item_store_commit (self, edit, error);
}
