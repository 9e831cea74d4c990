/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/shops/platinum-stock-private.h"

G_BEGIN_DECLS

/* The Game Corner's menu is a script, which has the number of prizes as a literal. */

/* The script, or NULL. */
PlatinumSource *platinum_game_corner_load_script (ItemProject *project);

/* Gives the script the number of @prizes, or notes on @edit that it could not. */
gboolean platinum_game_corner_write_count (ItemProject *project,
                                           ItemEdit *edit,
                                           const PlatinumStock *prizes,
                                           GError **error);

void platinum_game_corner_check (ItemProject *project,
                                 const PlatinumStock *prizes,
                                 GPtrArray *diagnostics);

G_END_DECLS
