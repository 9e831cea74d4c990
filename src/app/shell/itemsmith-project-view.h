/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* An open project in its window: the header, the list, and the views. */
#define ITEMSMITH_TYPE_PROJECT_VIEW (itemsmith_project_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithProjectView, itemsmith_project_view, ITEMSMITH, PROJECT_VIEW, AdwBreakpointBin)

GtkWidget *itemsmith_project_view_new (ItemsmithWorkspace *workspace);

/* Shows the view at this place in the switcher, if there is one. */
void itemsmith_project_view_show_nth (ItemsmithProjectView *self, guint position);

G_END_DECLS
