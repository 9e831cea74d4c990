/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checking a project, and building it if the check allows. */

#include "config.h"

#include "model/core/item-project.h"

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

  return order != 0 ? order : (int) left->position.line - (int) right->position.line;
}

GPtrArray *
item_project_check (ItemProject *self, ItemJob *job)
{
  g_autoptr (ItemScan) scan = item_project_scan (self, NULL, job, NULL);

  return item_project_check_with_scan (self, scan, job);
}

GPtrArray *
item_project_check_with_scan (ItemProject *self, ItemScan *scan, ItemJob *job)
{
  const ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (self);
  GPtrArray *diagnostics = item_diagnostics_new ();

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
  const ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (self);
  g_autoptr (GPtrArray) findings = item_project_check_with_scan (self, NULL, job);
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  GCancellable *cancellable = item_job_get_cancellable (job);
  guint n_errors;

  *report = (ItemBuildReport){ .diagnostics = item_diagnostics_new () };
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !item_project_check_output (self, folder, error))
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

  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         item_file_set_write (outputs, folder, &report->n_written, error);
}

void
item_build_report_clear (ItemBuildReport *report)
{
  g_clear_pointer (&report->diagnostics, g_ptr_array_unref);
}
