/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's name and description in the project's own font, with the width of each line.
 */
#define ITEMSMITH_TYPE_TEXT_PREVIEW (itemsmith_text_preview_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithTextPreview, itemsmith_text_preview, ITEMSMITH, TEXT_PREVIEW, AdwPreferencesGroup)

GtkWidget *itemsmith_text_preview_new (ItemsmithWorkspace *workspace);

/* Breaks the current item's description anew, as one undo step. */
void itemsmith_text_preview_rewrap (ItemsmithWorkspace *workspace);

G_END_DECLS
