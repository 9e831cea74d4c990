/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Our own sketch of the world: enough to find one's way by. One unit is one cell. */
GskRenderNode *itemsmith_botw_land_draw (gboolean dark);

G_END_DECLS
