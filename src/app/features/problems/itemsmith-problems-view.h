/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The project's findings, by cause. Activating one jumps to its item and field, or opens its file.
 */
#define ITEMSMITH_TYPE_PROBLEMS_VIEW (itemsmith_problems_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithProblemsView, itemsmith_problems_view, ITEMSMITH, PROBLEMS_VIEW, AdwBin)

GtkWidget *itemsmith_problems_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
