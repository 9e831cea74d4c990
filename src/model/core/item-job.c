/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-job.h"

/* Progress is kept in whole steps, so that a long loop wakes the main thread only now and then. */
#define PROGRESS_STEPS 200

struct _ItemJob
{
  GObject parent_instance;

  GCancellable *cancellable;
  gboolean in_background;
  int progress; /* atomic */
};

enum
{
  PROP_FRACTION = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (ItemJob, item_job, G_TYPE_OBJECT)

static void
item_job_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_FRACTION)
    g_value_set_double (value, item_job_get_fraction (ITEM_JOB (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
item_job_finalize (GObject *object)
{
  g_clear_object (&ITEM_JOB (object)->cancellable);

  G_OBJECT_CLASS (item_job_parent_class)->finalize (object);
}

static void
item_job_class_init (ItemJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = item_job_get_property;
  object_class->finalize = item_job_finalize;

  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
item_job_init (ItemJob *self)
{
  self->cancellable = g_cancellable_new ();
}

ItemJob *
item_job_new (void)
{
  return g_object_new (ITEM_TYPE_JOB, NULL);
}

ItemJob *
item_job_new_in_background (void)
{
  ItemJob *self = item_job_new ();

  self->in_background = TRUE;

  return self;
}

void
item_job_cancel (ItemJob *self)
{
  g_cancellable_cancel (item_job_get_cancellable (self));
}

GCancellable *
item_job_get_cancellable (ItemJob *self)
{
  return self != NULL ? self->cancellable : NULL;
}

double
item_job_get_fraction (ItemJob *self)
{
  return self != NULL ? (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS : 0;
}

static gboolean
notify_fraction (gpointer data)
{
  g_object_notify_by_pspec (data, properties[PROP_FRACTION]);

  return G_SOURCE_REMOVE;
}

gboolean
item_job_advance (ItemJob *self, guint done, guint total, GError **error)
{
  int progress;

  if (self == NULL)
    return TRUE;

  progress = (guint64) MIN (done, total) * PROGRESS_STEPS / MAX (total, 1);
  if (g_atomic_int_exchange (&self->progress, progress) != progress)
    g_idle_add_full (G_PRIORITY_DEFAULT, notify_fraction, g_object_ref (self), g_object_unref);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

typedef struct
{
  ItemJob *job;
  ItemJobStep step;
  gpointer data;
  guint count;
  int next; /* atomic */
} Spread;

static void
take_steps (gpointer data, gpointer user_data)
{
  Spread *spread = data;
  guint index;

  while ((index = g_atomic_int_add (&spread->next, 1)) < spread->count &&
         item_job_advance (spread->job, index, spread->count, NULL))
    spread->step (index, spread->data);
}

gboolean
item_job_spread (ItemJob *self, guint count, ItemJobStep step, gpointer data, GError **error)
{
  Spread spread = { self, step, data, count };
  guint n_spared = self != NULL && self->in_background ? 1 : 0;
  guint n_threads = MIN (g_get_num_processors () - n_spared, count);
  GThreadPool *pool = NULL;

  if (n_threads > 1)
    pool = g_thread_pool_new (take_steps, NULL, (int) n_threads - 1, TRUE, NULL);
  for (guint i = 1; i < n_threads; i++)
    g_thread_pool_push (pool, &spread, NULL);

  /* This thread works too, so all steps are taken even if no other thread can be started. */
  take_steps (&spread, NULL);
  if (pool != NULL)
    g_thread_pool_free (pool, TRUE, TRUE);

  return item_job_advance (self, count, count, error);
}

typedef struct
{
  ItemJobFunc func;
  gpointer data;
  GDestroyNotify free_data;
  GDestroyNotify free_result;
} Work;

static void
work_free (Work *work)
{
  if (work->free_data != NULL && work->data != NULL)
    work->free_data (work->data);
  g_free (work);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Work *work = task_data;
  GError *error = NULL;
  gpointer result = work->func (source, work->data, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? work->free_result : NULL);
}

void
item_job_run_async (ItemJob *self,
                    ItemJobFunc func,
                    gpointer data,
                    GDestroyNotify free_data,
                    GDestroyNotify free_result,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_autoptr (ItemJob) job = self != NULL ? g_object_ref (self) : item_job_new ();
  g_autoptr (GTask) task = g_task_new (job, job->cancellable, callback, user_data);
  Work work = { func, data, free_data, free_result };

  g_task_set_source_tag (task, item_job_run_async);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), (GDestroyNotify) work_free);
  g_task_run_in_thread (task, run_in_thread);
}

gpointer
item_job_run_finish (ItemJob *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, item_job_run_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
