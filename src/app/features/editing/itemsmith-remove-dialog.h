/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

#define ITEMSMITH_TYPE_REMOVE_DIALOG (itemsmith_remove_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRemoveDialog, itemsmith_remove_dialog, ITEMSMITH, REMOVE_DIALOG, AdwDialog)

/* Removes the selected items as one undo step. Unless nothing uses them, it shows the uses first.
 */
void itemsmith_remove_selected (ItemsmithWorkspace *workspace);

G_END_DECLS
