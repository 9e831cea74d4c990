/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Every savegame variable of a quest, with the items, maps and scripts that use it. */
#define ITEMSMITH_TYPE_VARIABLES_DIALOG (itemsmith_variables_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithVariablesDialog, itemsmith_variables_dialog, ITEMSMITH, VARIABLES_DIALOG, AdwDialog)

void itemsmith_variables_dialog_show (ItemsmithWorkspace *workspace);

G_END_DECLS
