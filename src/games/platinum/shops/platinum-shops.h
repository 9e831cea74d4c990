/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The Poké Marts, the Battle Frontier's counters and the Game Corner. A shop's id is the name of
 * its array. */

/* The key of the field that says from which badge on a row of the common stock is sold. */
#define PLATINUM_SHOP_TIER "tier"

/* ItemProjectClass.list_shops and ItemProjectClass.change_shops. */
gboolean platinum_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error);
gboolean platinum_change_shops (ItemProject *project,
                                ItemEdit *edit,
                                const ItemShopStep *steps,
                                gsize n_steps,
                                ItemJob *job,
                                GError **error);

/* The ItemChoices of a field of a shop's rows, or NULL. */
GPtrArray *platinum_shops_list_choices (ItemProject *project, const ItemField *field);

void platinum_shops_check (ItemProject *project, GPtrArray *diagnostics);

G_END_DECLS
