/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Adds a menu item or a display item, and shows the flag and the hash that it will get. */
#define ITEMSMITH_TYPE_BOTW_ADD_DIALOG (itemsmith_botw_add_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwAddDialog, itemsmith_botw_add_dialog, ITEMSMITH, BOTW_ADD_DIALOG, AdwDialog)

/* @like is the entry to duplicate, or NULL. */
void itemsmith_botw_add_dialog_show (ItemsmithWorkspace *workspace, Item *like);

G_END_DECLS
