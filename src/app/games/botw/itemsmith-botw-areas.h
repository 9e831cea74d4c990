/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The detail pane's small map, on which the current entry's areas are painted. */
#define ITEMSMITH_TYPE_BOTW_AREAS (itemsmith_botw_areas_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwAreas, itemsmith_botw_areas, ITEMSMITH, BOTW_AREAS, AdwPreferencesGroup)

GtkWidget *itemsmith_botw_areas_new (ItemsmithWorkspace *workspace);

G_END_DECLS
