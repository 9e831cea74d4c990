/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include "games/botw/entries/botw-grid.h"

G_BEGIN_DECLS

/* The towns and stables, with as many of their names as there is room for. It is only a picture:
 * each cell names its own places to assistive technology. */
#define ITEMSMITH_TYPE_BOTW_PLACES (itemsmith_botw_places_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwPlaces, itemsmith_botw_places, ITEMSMITH, BOTW_PLACES, GtkWidget)

/* "B-3 (Rito Village, Rito Stable)", or only "B-4". */
char *itemsmith_botw_places_name_cell (BotwCell cell);

G_END_DECLS
