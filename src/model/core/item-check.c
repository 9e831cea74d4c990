/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-check.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-ignore.h"

#include <glib/gi18n.h>

static int
compare_diagnostics (gconstpointer a, gconstpointer b)
{
  const ItemDiagnostic *left = a;
  const ItemDiagnostic *right = b;
  int order = (int) right->severity - (int) left->severity;

  if (order == 0)
    order = g_strcmp0 (left->path, right->path);

  if (order != 0)
    return order;

  return (int) left->position.line - (int) right->position.line;
}

GPtrArray *
item_project_check (ItemProject *self, ItemJob *job)
{
  g_autoptr (ItemScan) scan = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  scan = item_project_scan (self, NULL, job, NULL);

  return item_project_check_with_scan (self, scan, job);
}

GPtrArray *
item_project_check_with_scan (ItemProject *self, ItemScan *scan, ItemJob *job)
{
  const ItemProjectClass *klass;
  GPtrArray *diagnostics;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  klass = ITEM_PROJECT_GET_CLASS (self);
  diagnostics = item_diagnostics_new ();
  klass->check (self, diagnostics, job);
  if (scan != NULL)
    item_scan_check (scan, self, diagnostics);
  item_ignore_filter (self, diagnostics);
  g_ptr_array_sort_values (diagnostics, compare_diagnostics);

  return diagnostics;
}

gboolean
item_project_build (
  ItemProject *self, const char *folder, ItemBuildReport *report, ItemJob *job, GError **error)
{
  const ItemProjectClass *klass;
  g_autoptr (GPtrArray) findings = item_diagnostics_new ();
  g_autoptr (ItemFileSet) outputs = NULL;
  GCancellable *cancellable;
  guint n_errors;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);
  g_return_val_if_fail (report != NULL, FALSE);

  klass = ITEM_PROJECT_GET_CLASS (self);
  klass->check_for_build (self, findings, job);
  g_ptr_array_sort_values (findings, compare_diagnostics);
  outputs = item_file_set_new ();
  cancellable = item_job_get_cancellable (job);
  *report = (ItemBuildReport){ .diagnostics = item_diagnostics_new () };
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!item_project_check_output (self, folder, error))
    return FALSE;

  for (guint i = 0; i < findings->len; i++)
    if (item_diagnostic_stops_build (findings->pdata[i]))
      g_ptr_array_add (report->diagnostics, g_object_ref (findings->pdata[i]));

  n_errors = report->diagnostics->len;
  if (n_errors > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was built: the project has %u error",
                             "Nothing was built: the project has %u errors", n_errors),
                   n_errors);
      return FALSE;
    }

  if (item_project_can (self, ITEM_CAN_BUILD) &&
      !klass->build (self, folder, outputs, report->diagnostics, job, error))
    return FALSE;

  report->n_files = item_file_set_get_size (outputs);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  return item_file_set_write (outputs, folder, &report->n_written, error);
}

void
item_build_report_clear (ItemBuildReport *report)
{
  g_clear_pointer (&report->diagnostics, g_ptr_array_unref);
}

/* Applies at most one fix to each file, since a fix may move the text that the next one points at.
 * @tried holds the findings whose fixes have been tried already. */
static gboolean
fix_round (ItemEdit *self, GHashTable *tried, GError **error)
{
  ItemProject *project = item_edit_get_project (self, error);
  g_autoptr (GPtrArray) findings =
    project != NULL ? item_project_check_with_scan (project, NULL, NULL) : NULL;
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      ItemDiagnostic *finding = findings->pdata[i];

      if (finding->severity != ITEM_SEVERITY_ERROR || finding->fix == NULL ||
          finding->fix_is_guess || g_hash_table_contains (paths, finding->path) ||
          !g_hash_table_add (tried, item_diagnostic_to_string (finding)))
        continue;

      if (!item_edit_fix (self, finding, error))
        return FALSE;

      g_hash_table_add (paths, finding->path);
      item_diagnostic_set_item (
        item_diagnostics_add (item_edit_get_notes (self), NULL, ITEM_SEVERITY_NOTE, finding->path,
                              finding->position, _ ("fixed: %s"), finding->fix_label),
        finding->id, finding->key);
    }

  return findings != NULL;
}

gboolean
item_edit_fix_all (ItemEdit *self, GError **error)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_tried;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  do
    {
      n_tried = g_hash_table_size (tried);
      if (!fix_round (self, tried, error))
        return FALSE;
    }
  while (g_hash_table_size (tried) > n_tried);

  return TRUE;
}

/* Removing an item takes care of its uses in the other files that it changes, such as a list of all
 * items, but not of those by the other items in its own file. */
static gboolean
is_left_over (const ItemUse *use, const ItemRecord *removed, const ItemFileSet *changes)
{
  if (!item_file_set_contains (changes, use->path))
    return TRUE;

  return g_str_equal (use->path, removed->path) && item_file_set_get (changes, use->path) != NULL;
}

gboolean
item_edit_note_leftover_uses (ItemEdit *edit, ItemJob *job, GError **error)
{
  g_autoptr (ItemScan) scan = NULL;
  ItemProject *after;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  after = item_edit_get_project (edit, error);
  if (after == NULL)
    return FALSE;

  scan = item_project_scan (item_edit_get_base (edit), NULL, job, error);
  if (scan == NULL)
    return FALSE;

  for (guint i = 0; i < scan->uses->len; i++)
    {
      const ItemUse *use = scan->uses->pdata[i];
      const ItemRecord *record = item_project_lookup (item_edit_get_base (edit), use->id);

      if (record != NULL && item_project_lookup (after, use->id) == NULL &&
          is_left_over (use, record, item_edit_get_changes (edit)))
        item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, use->path,
                              (TextPosition){ use->line, 1 }, _ ("%s is still used here"), use->id);
    }

  item_diagnostics_extend (item_edit_get_notes (edit), scan->unsearched);

  return TRUE;
}
