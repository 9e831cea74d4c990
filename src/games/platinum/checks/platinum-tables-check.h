/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"
#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Appends what is left to do for new balls, berries and mail: the game's tables that go by their
 * numbers and have no row for them yet. @slots has the values of each item and unused slot. */
void platinum_tables_check (ItemProject *project,
                            const PlatinumValues *const *slots,
                            GPtrArray *diagnostics);

G_END_DECLS
