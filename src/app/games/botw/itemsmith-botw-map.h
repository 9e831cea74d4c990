/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/botw/itemsmith-botw-grid.h"

G_BEGIN_DECLS

/* The map: ground, cells, places and rulers, as large as fits, and a marker for the player. It
 * knows nothing of the project: see ItemsmithBotwBrush.
 *
 * Signal: "player-moved", when the block has changed. */
#define ITEMSMITH_TYPE_BOTW_MAP (itemsmith_botw_map_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwMap, itemsmith_botw_map, ITEMSMITH, BOTW_MAP, GtkWidget)

ItemsmithBotwGrid *itemsmith_botw_map_get_grid (ItemsmithBotwMap *self);

/* @picture covers the grid exactly. NULL brings back the sketch. */
void itemsmith_botw_map_set_picture (ItemsmithBotwMap *self, GdkTexture *picture);

void itemsmith_botw_map_show_player (ItemsmithBotwMap *self, gboolean show);

/* The cells that the game tests for the player, as areas. */
const GArray *itemsmith_botw_map_get_block (ItemsmithBotwMap *self);

G_END_DECLS
