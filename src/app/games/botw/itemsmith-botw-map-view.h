/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The Map page. It paints the selected entries, or without any shows how much is sold where. */
#define ITEMSMITH_TYPE_BOTW_MAP_VIEW (itemsmith_botw_map_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwMapView, itemsmith_botw_map_view, ITEMSMITH, BOTW_MAP_VIEW, AdwBreakpointBin)

GtkWidget *itemsmith_botw_map_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
