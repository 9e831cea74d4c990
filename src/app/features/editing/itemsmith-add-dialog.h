/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Asks for a new item's id, for a game without a dialog of its own. */
#define ITEMSMITH_TYPE_ADD_DIALOG (itemsmith_add_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithAddDialog, itemsmith_add_dialog, ITEMSMITH, ADD_DIALOG, AdwDialog)

/* @like is the item to duplicate, or NULL. */
AdwDialog *itemsmith_add_dialog_new (ItemsmithWorkspace *workspace, Item *like);

G_END_DECLS
