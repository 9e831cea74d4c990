/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"
#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Appends what would go wrong in the bag: overfull pockets, descriptions that overflow their buffer
 * and medicines that do nothing. @slots has the values of each item and unused slot. */
void platinum_bag_check (ItemProject *project,
                         const PlatinumValues *const *slots,
                         GPtrArray *diagnostics);

G_END_DECLS
