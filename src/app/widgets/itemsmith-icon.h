/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* An item's icon in a square, with sharp pixels at the largest whole scale that fits. It follows
 * the store, and shows a placeholder for an item without an icon. To assistive technology it is
 * decoration, so the item's name must stand beside it.
 *
 * Properties: "workspace", "item", "variant" (from 1) and "size". */
#define ITEMSMITH_TYPE_ICON (itemsmith_icon_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithIcon, itemsmith_icon, ITEMSMITH, ICON, GtkWidget)

GtkWidget *itemsmith_icon_new (ItemsmithWorkspace *workspace, int size);

void itemsmith_icon_set_item (ItemsmithIcon *self, Item *item);
Item *itemsmith_icon_get_item (ItemsmithIcon *self);
void itemsmith_icon_set_variant (ItemsmithIcon *self, guint variant);
guint itemsmith_icon_get_variant (ItemsmithIcon *self);

/* Shows @image, or if it is NULL the placeholder, in place of an item: for previews. */
void itemsmith_icon_set_image (ItemsmithIcon *self, const Image *image);

/* Without the placeholder, an item that has no icon leaves a blank, as it does in lists. */
void itemsmith_icon_set_show_placeholder (ItemsmithIcon *self, gboolean show_placeholder);

GdkTexture *itemsmith_texture_new (const Image *image);

G_END_DECLS
