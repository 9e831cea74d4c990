/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's sprite and palette, and all that can be done with them. */
#define ITEMSMITH_TYPE_ICON_STUDIO (itemsmith_icon_studio_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithIconStudio, itemsmith_icon_studio, ITEMSMITH, ICON_STUDIO, AdwPreferencesGroup)

GtkWidget *itemsmith_icon_studio_new (ItemsmithWorkspace *workspace);

G_END_DECLS
