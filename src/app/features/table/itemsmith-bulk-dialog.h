/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Changes one field of many items, with a preview. It works on the selected items, or on all listed
 * items if fewer than two are selected. */
#define ITEMSMITH_TYPE_BULK_DIALOG (itemsmith_bulk_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBulkDialog, itemsmith_bulk_dialog, ITEMSMITH, BULK_DIALOG, AdwDialog)

void itemsmith_bulk_dialog_present (ItemsmithWorkspace *workspace);

G_END_DECLS
