/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

/* Progress and cancellation of one piece of background work. Every function that takes a job
 * also takes NULL. The "fraction" property is notified in the main context. */
#define ITEM_TYPE_JOB (item_job_get_type ())
G_DECLARE_FINAL_TYPE (ItemJob, item_job, ITEM, JOB, GObject)

ItemJob *item_job_new (void);

/* A job that runs while the user works, and so leaves one core to the window. */
ItemJob *item_job_new_in_background (void);

void item_job_cancel (ItemJob *self);
GCancellable *item_job_get_cancellable (ItemJob *self);
double item_job_get_fraction (ItemJob *self);

/* Reports progress from any thread. Returns FALSE, with G_IO_ERROR_CANCELLED, once cancelled. */
gboolean item_job_advance (ItemJob *self, guint done, guint total, GError **error);

typedef void (*ItemJobStep) (guint index, gpointer data);

/* Calls @step for each index below @count, on several cores, and waits. Fails only if cancelled. */
gboolean
item_job_spread (ItemJob *self, guint count, ItemJobStep step, gpointer data, GError **error);

/* Returns its result, or NULL with @error set. */
typedef gpointer (*ItemJobFunc) (ItemJob *job, gpointer data, GError **error);

/* Runs @func in a thread. @data should hold a snapshot, never the store or a widget. */
void item_job_run_async (ItemJob *self,
                         ItemJobFunc func,
                         gpointer data,
                         GDestroyNotify free_data,
                         GDestroyNotify free_result,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
gpointer item_job_run_finish (ItemJob *self, GAsyncResult *result, GError **error);

G_END_DECLS
