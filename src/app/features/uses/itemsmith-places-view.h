/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The uses of one kind, such as all item balls, sorted by place and with a search. */
#define ITEMSMITH_TYPE_PLACES_VIEW (itemsmith_places_view_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithPlacesView, itemsmith_places_view, ITEMSMITH, PLACES_VIEW, AdwBin)

GtkWidget *itemsmith_places_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
