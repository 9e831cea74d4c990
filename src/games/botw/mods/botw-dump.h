/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* Whether the root @prefix of @files, whose shop data is @shop, is the game's own and not a mod's.
 * Both have the same layout, but a mod holds only what it changes. */
gboolean botw_is_dump (ItemFiles *files, const char *prefix, const BotwShop *shop);

G_END_DECLS
