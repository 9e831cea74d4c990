/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "games/platinum/icons/platinum-members.h"

G_BEGIN_DECLS

/* A grid of the project's sprites, each in its usual colors, or of the item's sprite in each of the
 * project's palettes. The item gets what the chosen tile shows. */
#define ITEMSMITH_TYPE_ART_PICKER (itemsmith_art_picker_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithArtPicker, itemsmith_art_picker, ITEMSMITH, ART_PICKER, AdwDialog)

/* For the current item. */
void itemsmith_art_picker_open (ItemsmithWorkspace *workspace, PlatinumMemberKind kind);

G_END_DECLS
