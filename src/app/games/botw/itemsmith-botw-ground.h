/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What lies under the map's cells: our sketch of the world, or the user's own picture. */
#define ITEMSMITH_TYPE_BOTW_GROUND (itemsmith_botw_ground_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwGround, itemsmith_botw_ground, ITEMSMITH, BOTW_GROUND, GtkWidget)

/* @picture covers the grid exactly. NULL brings back the sketch. */
void itemsmith_botw_ground_set_picture (ItemsmithBotwGround *self, GdkTexture *picture);

G_END_DECLS
