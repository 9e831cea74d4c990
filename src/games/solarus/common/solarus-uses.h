/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-use.h"

G_BEGIN_DECLS

/* A treasure's ItemUse has the details "map", "layer", "x", "y" and "variant", and where there is
 * one, "name", "savegame_variable", "price" and "dialog". */

gboolean solarus_use_is_shop (const ItemUse *use);

G_END_DECLS
