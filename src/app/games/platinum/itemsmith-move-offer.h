/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The user has picked @move for the current item. This says who learns the machine, asks whether it
 * takes the move's palette and description too, and makes it all one undo step. */
void itemsmith_move_offer_show (ItemsmithWorkspace *workspace, const char *move);

G_END_DECLS
