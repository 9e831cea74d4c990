/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/shops/platinum-stock-private.h"

G_BEGIN_DECLS

/* The Battle Frontier's counters list only items. The shop menu looks their prices up in
 * itemToBpPrice, and prizeList repeats both counters, with prices, for scripts. */

/* itemToBpPrice and prizeList, as PlatinumStocks of pairs, or NULL. */
PlatinumStock *platinum_frontier_load_prices (ItemProject *project);
PlatinumStock *platinum_frontier_load_prize_list (ItemProject *project);

/* The price of @id in @prices, which may be NULL, or -1. */
gint64 platinum_frontier_get_price (const PlatinumStock *prices,
                                    const char *id,
                                    PlatinumConstants *constants);

/* Brings both tables into step with the counters, which @edit has changed since @before. @prices
 * maps the ids of items to their new prices, as GUINT_TO_POINTER(). */
gboolean
platinum_frontier_follow (ItemProject *before, ItemEdit *edit, GHashTable *prices, GError **error);

G_END_DECLS
