/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Everything that is on sale in a Solarus quest, map by map. */
#define ITEMSMITH_TYPE_OFFERS_VIEW (itemsmith_offers_view_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithOffersView, itemsmith_offers_view, ITEMSMITH, OFFERS_VIEW, AdwBin)

GtkWidget *itemsmith_offers_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
