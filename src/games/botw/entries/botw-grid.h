/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The world is ten columns, A to J from west to east, by eight rows, 1 to 8 from north to south. */
#define BOTW_COLUMNS 10
#define BOTW_ROWS 8
#define BOTW_CELLS (BOTW_COLUMNS * BOTW_ROWS)

/* As a file has it, so it may be off the grid. */
typedef struct
{
  gint32 column;
  gint32 row;
} BotwCell;

gboolean botw_cell_is_on_grid (BotwCell cell);

/* "G-6", or "[12, 3]" for a cell off the grid. */
char *botw_cell_to_string (BotwCell cell);

/* Areas are GArrays of BotwCells. Where a function takes NULL for them, that is an absent key. */
GArray *botw_areas_new (void);

/* Sorts by column, then row, and drops repeats. */
void botw_areas_normalize (GArray *areas);
gboolean botw_areas_contain (const GArray *areas, BotwCell cell);
gboolean botw_areas_equal (const GArray *a, const GArray *b);

/* "G-6, H-6" */
char *botw_areas_to_string (const GArray *areas);

/* To and from the "aax" of the Areas field. Each gives NULL for NULL. The result of the first is
 * floating, and the second passes over items that are not pairs. */
GVariant *botw_areas_to_variant (const GArray *areas);
GArray *botw_areas_from_variant (GVariant *value);

/* The cells that the game tests for a player at @x, @y, counted in cells from the north-west
 * corner: the player's own and its neighbours on the nearer sides. At the world's edge there are
 * fewer. */
GArray *botw_block_around (double x, double y);

/* Whether an entry with @areas is kept from restocking while the player is in @block. */
gboolean botw_areas_hold (const GArray *areas, const GArray *block);

G_END_DECLS
