/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"
#include "games/botw/merge/botw-conflict.h"

G_BEGIN_DECLS

/* @base with what each of the BotwShops in @mods changes in it. All must have passed
 * botw_repair_require_paired(). For @conflicts, see botw_conflicts_new(). */
BotwShop *botw_merge_entries (const BotwShop *base, const GPtrArray *mods, GPtrArray *conflicts);

G_END_DECLS
