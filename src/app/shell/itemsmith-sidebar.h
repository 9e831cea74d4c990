/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The list of items, with its search and filters.
 *
 * Signal: "chosen" (gboolean by_key), when the user has clicked an item or pressed Enter on it. */
#define ITEMSMITH_TYPE_SIDEBAR (itemsmith_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithSidebar, itemsmith_sidebar, ITEMSMITH, SIDEBAR, AdwBin)

/* Grabbing the focus gives it to the search. */
GtkWidget *itemsmith_sidebar_new (ItemsmithWorkspace *workspace);

G_END_DECLS
