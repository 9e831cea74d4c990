/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-workspace"

#include "config.h"

#include "app/shell/itemsmith-workspace-private.h"

typedef struct
{
  ItemsmithWorkspace *workspace;
  ItemJob *job;
  char *label;
  ItemJobFunc func;
  ItemsmithJobDone done;
  gpointer data;
  GDestroyNotify free_data;
  GDestroyNotify free_result;
} Run;

static void
run_free (Run *run)
{
  if (run->free_data != NULL)
    run->free_data (run->data);
  g_object_unref (run->workspace);
  g_object_unref (run->job);
  g_free (run->label);
  g_free (run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

static const Run *
get_newest (ItemsmithWorkspace *self)
{
  if (self->runs->len == 0)
    return NULL;

  return g_ptr_array_index (self->runs, self->runs->len - 1);
}

static void
notify_job (ItemsmithWorkspace *self)
{
  g_object_notify (G_OBJECT (self), "job");
  g_object_notify (G_OBJECT (self), "job-label");
}

static void
on_finished (GObject *source, GAsyncResult *async_result, gpointer user_data)
{
  g_autoptr (Run) run = user_data;
  g_autoptr (GError) error = NULL;
  gpointer result = item_job_run_finish (run->job, async_result, &error);

  g_ptr_array_remove (run->workspace->runs, run);
  notify_job (run->workspace);

  if (!g_cancellable_is_cancelled (item_job_get_cancellable (run->job)))
    run->done (run->workspace, result, error, run->data);
  else if (result != NULL && run->free_result != NULL)
    run->free_result (result);

  g_application_release (g_application_get_default ());
}

void
itemsmith_workspace_run (ItemsmithWorkspace *self,
                         const char *label,
                         ItemJobFunc func,
                         ItemsmithJobDone done,
                         gpointer data,
                         GDestroyNotify free_data,
                         GDestroyNotify free_result)
{
  Run *run;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  run = g_new (Run, 1);
  *run = (Run){
    .workspace = g_object_ref (self),
    .job = item_job_new (),
    .label = g_strdup (label),
    .func = func,
    .done = done,
    .data = data,
    .free_data = free_data,
    .free_result = free_result,
  };
  g_ptr_array_add (self->runs, run);
  notify_job (self);

  if (self->window == NULL)
    item_job_cancel (run->job);

  /* The program must not end while a job is writing files. */
  g_application_hold (g_application_get_default ());
  item_job_run_async (run->job, func, data, NULL, free_result, on_finished, run);
}

ItemJob *
itemsmith_workspace_get_job (ItemsmithWorkspace *self)
{
  const Run *run;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  run = get_newest (self);

  return run != NULL ? run->job : NULL;
}

const char *
itemsmith_workspace_get_job_label (ItemsmithWorkspace *self)
{
  const Run *run = get_newest (self);

  return run != NULL ? run->label : NULL;
}

gboolean
itemsmith_workspace_is_running (ItemsmithWorkspace *self, ItemJobFunc func)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), FALSE);

  for (guint i = 0; i < self->runs->len; i++)
    if (((const Run *) g_ptr_array_index (self->runs, i))->func == func)
      return TRUE;

  return FALSE;
}

void
itemsmith_workspace_cancel_jobs (ItemsmithWorkspace *self)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  for (guint i = 0; i < self->runs->len; i++)
    item_job_cancel (((const Run *) g_ptr_array_index (self->runs, i))->job);
}
