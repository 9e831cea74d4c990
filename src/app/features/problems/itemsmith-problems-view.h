/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A list of ItemDiagnostics. Activating one jumps to its item and field, or opens its file. */
#define ITEMSMITH_TYPE_PROBLEMS_VIEW (itemsmith_problems_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithProblemsView, itemsmith_problems_view, ITEMSMITH, PROBLEMS_VIEW, AdwBin)

/* Those of the project, as they are found. */
GtkWidget *itemsmith_problems_view_new (ItemsmithWorkspace *workspace);
GtkWidget *itemsmith_problems_view_new_for (ItemsmithWorkspace *workspace, GListModel *diagnostics);

G_END_DECLS
