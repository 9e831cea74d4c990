/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

struct _ItemsmithWorkspace
{
  GObject parent_instance;

  GtkWindow *window;
  ItemStore *store;
  ItemsmithListing *listing;
  GtkSelectionModel *selection;
  Item *item;
  /* Where the current item last stood in the list, for when it is removed. */
  guint position;
  char *view;
  char *filter_label;

  /* The running jobs, oldest first. */
  GPtrArray *runs;
  /* The toast that offers to undo the last step, while that is still the last. */
  AdwToast *undo_toast;
};

/* For the window, which also handles these signals:
 *   "toast" (AdwToast *toast)
 *   "notes" (const char *title, GPtrArray *diagnostics)
 *   "show-view" (const char *name), which returns the view's widget
 *   "reveal" (const char *key): the user has jumped to the current item
 *   "find": the user wants to search */
ItemsmithWorkspace *itemsmith_workspace_new (GtkWindow *window, ItemProject *project);
void itemsmith_workspace_close (ItemsmithWorkspace *self);

/* Makes a focused GtkSpinButton parse its text, which it otherwise does only when it loses the
 * focus. */
void itemsmith_workspace_update_spin_button (ItemsmithWorkspace *self);

/* The label of the newest running job, or NULL. */
const char *itemsmith_workspace_get_job_label (ItemsmithWorkspace *self);
void itemsmith_workspace_cancel_jobs (ItemsmithWorkspace *self);

G_END_DECLS
