/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-project-view.h"
#include "app/shell/itemsmith-window.h"

G_BEGIN_DECLS

/* What is to happen once the project's edits are saved or discarded. */
typedef enum
{
  ITEMSMITH_LEAVE_NOT,
  ITEMSMITH_LEAVE_PROJECT,
  ITEMSMITH_LEAVE_WINDOW,
} ItemsmithLeave;

struct _ItemsmithWindow
{
  AdwApplicationWindow parent_instance;

  AdwBin *page;

  ItemsmithWorkspace *workspace;
  ItemsmithProjectView *view;
  /* The job that is opening a project, or NULL, with its path. Then its workspace, until that is
   * shown. */
  ItemJob *loading;
  char *loading_path;
  ItemsmithWorkspace *loaded;
  /* It waits to show the loading page, or else the workspace. */
  guint loading_source;

  ItemsmithLeave leave;
  /* What to open after leaving the project, or NULL. */
  GFile *next;
};

void itemsmith_window_show_welcome (ItemsmithWindow *self);
void itemsmith_window_show_workspace (ItemsmithWindow *self, ItemsmithWorkspace *workspace);

/* Asks first if there are unsaved edits. */
void itemsmith_window_leave (ItemsmithWindow *self, ItemsmithLeave leave, GFile *next);

/* Adds the actions and the drop target that open projects. */
void itemsmith_window_init_opening (ItemsmithWindow *self);
void itemsmith_window_cancel_opening (ItemsmithWindow *self);

G_END_DECLS
