/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* All hidden items of a Platinum checkout, with a search by item and place. */
#define ITEMSMITH_TYPE_HIDDEN_PAGE (itemsmith_hidden_page_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithHiddenPage, itemsmith_hidden_page, ITEMSMITH, HIDDEN_PAGE, AdwBin)

GtkWidget *itemsmith_hidden_page_new (ItemsmithWorkspace *workspace);

G_END_DECLS
