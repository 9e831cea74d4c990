/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* "Put It Somewhere": asks for a kind of place, a place and its options, and shows what adding the
 * use would replace. */
#define ITEMSMITH_TYPE_ADD_USE_DIALOG (itemsmith_add_use_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithAddUseDialog, itemsmith_add_use_dialog, ITEMSMITH, ADD_USE_DIALOG, AdwDialog)

/* Presents it for the current item. */
void itemsmith_add_use_dialog_show (ItemsmithWorkspace *workspace);

G_END_DECLS
