/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include "games/botw/entries/botw-grid.h"

G_BEGIN_DECLS

/* One square of the map. Its action "cell.activate" emits "activate". */
#define ITEMSMITH_TYPE_BOTW_CELL (itemsmith_botw_cell_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwCell, itemsmith_botw_cell, ITEMSMITH, BOTW_CELL, GtkWidget)

GtkWidget *itemsmith_botw_cell_new (BotwCell position);
BotwCell itemsmith_botw_cell_get_position (ItemsmithBotwCell *self);

/* Shows that @count entries are sold here, where the busiest cell has @most. */
void
itemsmith_botw_cell_show_sales (ItemsmithBotwCell *self, guint count, guint most, gboolean chosen);

/* Shows that @count of the @total entries being painted have this cell. */
void itemsmith_botw_cell_show_paint (ItemsmithBotwCell *self, guint count, guint total);

/* What assistive technology and the tooltip say: the cell, its places and what it shows. */
const char *itemsmith_botw_cell_get_summary (ItemsmithBotwCell *self);

G_END_DECLS
