/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Shows an item's icon before and after an import, and commits that as one undo step. */
#define ITEMSMITH_TYPE_IMPORT_DIALOG (itemsmith_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithImportDialog, itemsmith_import_dialog, ITEMSMITH, IMPORT_DIALOG, AdwDialog)

/* Converts the image in the background, then presents the dialog, or an alert that says why not. It
 * keeps its own references to what is in @import. */
void itemsmith_import_dialog_open (ItemsmithWorkspace *workspace,
                                   Item *item,
                                   const ItemIconImport *import);

G_END_DECLS
