/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Adds an item, with its place in the list of items and an icon of its own, as one undo step. */
#define ITEMSMITH_TYPE_PLATINUM_ADD_DIALOG (itemsmith_platinum_add_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithPlatinumAddDialog,
                      itemsmith_platinum_add_dialog,
                      ITEMSMITH,
                      PLATINUM_ADD_DIALOG,
                      AdwDialog)

/* ItemsmithFeature.add_item */
void itemsmith_platinum_add_dialog_show (ItemsmithWorkspace *workspace, Item *like);

G_END_DECLS
