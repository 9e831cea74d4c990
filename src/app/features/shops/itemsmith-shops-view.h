/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

#define ITEMSMITH_SHOPS_VIEW_NAME "shops"

/* A searchable list of the project's shops, by title, beside the page of the chosen one. */
#define ITEMSMITH_TYPE_SHOPS_VIEW (itemsmith_shops_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithShopsView, itemsmith_shops_view, ITEMSMITH, SHOPS_VIEW, AdwBreakpointBin)

GtkWidget *itemsmith_shops_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
