/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/botw/itemsmith-botw-grid.h"
#include "app/shell/itemsmith-workspace.h"
#include "games/botw/entries/botw-paint.h"

G_BEGIN_DECLS

/* Shows the areas of some entries on a grid, and turns strokes on it into undo steps. It also
 * handles the check button that says whether they follow their dealer. Without entries it does
 * nothing. */
#define ITEMSMITH_TYPE_BOTW_BRUSH (itemsmith_botw_brush_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwBrush, itemsmith_botw_brush, ITEMSMITH, BOTW_BRUSH, GObject)

ItemsmithBotwBrush *itemsmith_botw_brush_new (ItemsmithWorkspace *workspace,
                                              ItemsmithBotwGrid *grid,
                                              GtkCheckButton *follow);

/* Call it again whenever the Items have changed. */
void itemsmith_botw_brush_set_items (ItemsmithBotwBrush *self, Item *const *items, gsize n_items);

/* The entries' areas in a few words. */
char *itemsmith_botw_brush_describe (ItemsmithBotwBrush *self);

G_END_DECLS
