/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/itemsmith-icon.h"

G_BEGIN_DECLS

/* These choose, paste or receive an image for an item's icon. Each opens the import dialog.
 * Variants count from 1. */

void itemsmith_icon_import_choose (ItemsmithWorkspace *workspace, Item *item, guint variant);
void itemsmith_icon_import_paste (ItemsmithWorkspace *workspace, Item *item, guint variant);

/* Makes @target take drops for the item and variant that @icon shows at the time. */
void itemsmith_icon_import_accept_drops (GtkWidget *target, ItemsmithIcon *icon);

/* Calls itemsmith_icon_import_accept_drops() if the game can import icons, and lets @icon be
 * dragged out. */
void
itemsmith_icon_import_setup (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon);

G_END_DECLS
