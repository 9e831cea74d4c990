/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/botw/itemsmith-botw-cell.h"

G_BEGIN_DECLS

/* The map's cells, and the pointer and keys that work them. It is one stop for Tab.
 *
 * Signals: "touched" (ItemsmithBotwCell *cell, guint touch) for each cell that a stroke reaches,
 * and "released" at the stroke's end. */
#define ITEMSMITH_TYPE_BOTW_GRID (itemsmith_botw_grid_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwGrid, itemsmith_botw_grid, ITEMSMITH, BOTW_GRID, GtkWidget)

typedef enum
{
  /* A click or Space, which begins a stroke. */
  ITEMSMITH_BOTW_TOUCH_PRESS,
  /* The pointer crosses a cell. The cell that this motion ends in follows at once. */
  ITEMSMITH_BOTW_TOUCH_CROSS,
  /* The pointer goes on to another cell. */
  ITEMSMITH_BOTW_TOUCH_DRAG,
  /* Shift and an arrow key. */
  ITEMSMITH_BOTW_TOUCH_EXTEND,
} ItemsmithBotwTouch;

/* NULL off the grid. */
ItemsmithBotwCell *itemsmith_botw_grid_get_cell (ItemsmithBotwGrid *self, BotwCell position);

G_END_DECLS
