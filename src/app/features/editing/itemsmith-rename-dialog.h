/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Asks for an item's new id, and shows what that would change as the user types. */
#define ITEMSMITH_TYPE_RENAME_DIALOG (itemsmith_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRenameDialog, itemsmith_rename_dialog, ITEMSMITH, RENAME_DIALOG, AdwDialog)

/* For the current item. */
void itemsmith_rename_dialog_show (ItemsmithWorkspace *workspace);

G_END_DECLS
