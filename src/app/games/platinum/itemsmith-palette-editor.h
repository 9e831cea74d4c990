/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Edits the 16 colors of an item's icon, with a live preview, as one undo step. */
#define ITEMSMITH_TYPE_PALETTE_EDITOR (itemsmith_palette_editor_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithPaletteEditor, itemsmith_palette_editor, ITEMSMITH, PALETTE_EDITOR, AdwDialog)

/* For the current item. */
void itemsmith_palette_editor_open (ItemsmithWorkspace *workspace);

G_END_DECLS
