/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Asks the game's options for a new item, and shows what adding it would do. */
#define ITEMSMITH_TYPE_ADD_DIALOG (itemsmith_add_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithAddDialog, itemsmith_add_dialog, ITEMSMITH, ADD_DIALOG, AdwDialog)

/* @like is the item to duplicate, or NULL. */
void itemsmith_add_dialog_show (ItemsmithWorkspace *workspace, Item *like);

G_END_DECLS
