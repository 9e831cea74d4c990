/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A dealer's tables, from its actor pack. They can be edited if the project is a mod folder. */
#define ITEMSMITH_TYPE_BOTW_WARES (itemsmith_botw_wares_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwWares, itemsmith_botw_wares, ITEMSMITH, BOTW_WARES, AdwPreferencesGroup)

/* It shows the dealer of the current entry until it is given one. */
GtkWidget *itemsmith_botw_wares_new (ItemsmithWorkspace *workspace);

/* A dialog with the tables of any dealer, even one that has no entry yet. */
void itemsmith_botw_wares_present (ItemsmithWorkspace *workspace);

G_END_DECLS
