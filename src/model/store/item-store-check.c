/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store-check"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-check.h"
#include "model/store/item-private.h"
#include "model/core/item-value.h"
#include "model/exchange/item-query.h"

static gboolean
is_listed_at (ItemStore *self, guint position, const ItemDiagnostic *b)
{
  g_autoptr (ItemDiagnostic) a = g_list_model_get_item (G_LIST_MODEL (self->diagnostics), position);

  return a == b || (a->severity == b->severity && a->position.line == b->position.line &&
                    a->position.column == b->position.column && g_strcmp0 (a->path, b->path) == 0 &&
                    g_strcmp0 (a->id, b->id) == 0 && g_strcmp0 (a->key, b->key) == 0 &&
                    g_str_equal (a->message, b->message) && a->fix == b->fix &&
                    item_value_equal (a->fix_data, b->fix_data));
}

/* Leaves the findings at either end that are as before, so that a list keeps its place. */
static void
update_list (ItemStore *self, const GPtrArray *findings)
{
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->diagnostics));
  guint shared = MIN (n_listed, findings->len);
  guint head = 0;
  guint tail = 0;

  while (head < shared && is_listed_at (self, head, findings->pdata[head]))
    head++;
  while (head + tail < shared &&
         is_listed_at (self, n_listed - 1 - tail, findings->pdata[findings->len - 1 - tail]))
    tail++;

  if (head < n_listed || head < findings->len)
    g_list_store_splice (self->diagnostics, head, n_listed - head - tail,
                         head < findings->len ? &findings->pdata[head] : NULL,
                         findings->len - head - tail);
}

static void
update_count (ItemStore *self, const char *property, guint *count, guint value)
{
  if (*count == value)
    return;

  *count = value;
  g_object_notify (G_OBJECT (self), property);
}

static void
index_finding (ItemStore *self, ItemDiagnostic *finding)
{
  GPtrArray *own = g_hash_table_lookup (self->diagnostics_by_id, finding->id);

  if (own == NULL)
    {
      own = item_diagnostics_new ();
      g_hash_table_insert (self->diagnostics_by_id, g_strdup (finding->id), own);
    }

  g_ptr_array_add (own, g_object_ref (finding));
}

static void
publish (ItemStore *self, const GPtrArray *findings)
{
  g_hash_table_remove_all (self->diagnostics_by_id);
  for (guint i = 0; i < findings->len; i++)
    {
      ItemDiagnostic *finding = findings->pdata[i];

      if (finding->id != NULL)
        index_finding (self, finding);
    }

  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = self->items->pdata[i];
      const GPtrArray *own = item_store_get_diagnostics_for (self, item_get_id (item));

      /* The worst comes first. */
      item_set_severity (item, own != NULL ? ((ItemDiagnostic *) own->pdata[0])->severity
                                           : ITEM_SEVERITY_NONE);
    }

  update_list (self, findings);
  update_count (self, "n-errors", &self->n_errors,
                item_diagnostics_count (findings, ITEM_SEVERITY_ERROR));
  update_count (self, "n-warnings", &self->n_warnings,
                item_diagnostics_count (findings, ITEM_SEVERITY_WARNING));
  g_signal_emit_by_name (self, "diagnostics-changed");
}

/* One background job searches a snapshot for uses, prepares its search texts and checks it. */
typedef struct
{
  ItemProject *project;
  /* The last scan, or NULL. */
  ItemScan *earlier;
  /* Search every file, and not only those that have changed since the last scan. */
  gboolean rescan_all;
} Check;

typedef struct
{
  ItemScan *scan;
  gboolean uses_changed;
  GPtrArray *findings;
} Result;

static void
check_free (Check *check)
{
  g_object_unref (check->project);
  g_clear_object (&check->earlier);
  g_free (check);
}

static void
result_free (Result *result)
{
  g_object_unref (result->scan);
  g_ptr_array_unref (result->findings);
  g_free (result);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Result, result_free)

static gpointer
check_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Check *check = data;
  g_autoptr (ItemScan) earlier = g_steal_pointer (&check->earlier);
  ItemScan *scan =
    item_project_scan (check->project, check->rescan_all ? NULL : earlier, job, error);
  Result *result;

  if (scan == NULL)
    return NULL;

  item_query_prepare_search (check->project);

  result = g_new (Result, 1);
  result->scan = scan;
  result->uses_changed = earlier == NULL || !item_scan_equal (earlier, scan);
  result->findings = item_project_check_with_scan (check->project, scan, job);

  return result;
}

/* Freeing the many uses of a large project would stall the window. */
static gpointer
unref_in_thread (ItemJob *job, gpointer scan, GError **error)
{
  g_object_unref (scan);

  return NULL;
}

static void schedule_check (ItemStore *self);

static void
on_checked (GObject *job, GAsyncResult *async_result, gpointer user_data)
{
  g_autoptr (Result) result = item_job_run_finish (ITEM_JOB (job), async_result, NULL);
  g_autoptr (ItemStore) self = NULL;
  ItemScan *old_scan;
  gboolean outdated;

  /* Only the store's end cancels a check. */
  if (result == NULL)
    return;

  self = g_object_ref (user_data);
  old_scan = g_steal_pointer (&self->scan);
  self->scan = g_object_ref (result->scan);
  outdated = self->check_outdated;
  g_clear_object (&self->check_job);

  if (outdated)
    schedule_check (self);
  else
    publish (self, result->findings);

  if (result->uses_changed)
    g_signal_emit_by_name (self, "uses-changed");
  if (!outdated)
    g_object_notify (G_OBJECT (self), "checking");
  if (old_scan != NULL)
    item_job_run_async (NULL, unref_in_thread, old_scan, NULL, NULL, NULL, NULL);
}

static void
start_check (gpointer user_data)
{
  ItemStore *self = user_data;
  Check *check = g_new0 (Check, 1);

  check->project = g_object_ref (self->project);
  g_set_object (&check->earlier, self->scan);
  check->rescan_all = self->rescan_all;

  self->rescan_all = FALSE;
  self->check_outdated = FALSE;
  self->check_source = 0;
  item_job_run_async (self->check_job, check_in_thread, check, (GDestroyNotify) check_free,
                      (GDestroyNotify) result_free, on_checked, self);
}

/* The window draws first, so that it does not share the cores with the check. */
static void
schedule_check (ItemStore *self)
{
  self->check_job = item_job_new_in_background ();
  self->check_source = g_idle_add_once (start_check, self);
}

void
item_store_queue_check (ItemStore *self)
{
  if (self->check_job != NULL)
    {
      self->check_outdated = TRUE;
      return;
    }

  schedule_check (self);
  g_object_notify (G_OBJECT (self), "checking");
}

GListModel *
item_store_get_diagnostics (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return G_LIST_MODEL (self->diagnostics);
}

const GPtrArray *
item_store_get_diagnostics_for (ItemStore *self, const char *id)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return g_hash_table_lookup (self->diagnostics_by_id, id);
}

gboolean
item_store_get_checking (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);

  return self->check_job != NULL;
}

guint
item_store_get_n_errors (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), 0);

  return self->n_errors;
}

guint
item_store_get_n_warnings (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), 0);

  return self->n_warnings;
}
