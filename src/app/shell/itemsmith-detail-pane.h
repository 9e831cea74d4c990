/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's page: its head, its problems, its fields, and what no field covers. */
#define ITEMSMITH_TYPE_DETAIL_PANE (itemsmith_detail_pane_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithDetailPane, itemsmith_detail_pane, ITEMSMITH, DETAIL_PANE, AdwBreakpointBin)

GtkWidget *itemsmith_detail_pane_new (ItemsmithWorkspace *workspace);

G_END_DECLS
