/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The entries that would not restock at midnight, for a player in a block of cells. Activating one
 * selects it. */
#define ITEMSMITH_TYPE_BOTW_HELD_LIST (itemsmith_botw_held_list_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwHeldList, itemsmith_botw_held_list, ITEMSMITH, BOTW_HELD_LIST, AdwBin)

void itemsmith_botw_held_list_update (ItemsmithBotwHeldList *self,
                                      ItemsmithWorkspace *workspace,
                                      const GArray *block);

/* References to the Items that a player in any of @cells keeps from restocking, by dealer. */
GPtrArray *itemsmith_botw_list_held (ItemStore *store, const GArray *cells);

G_END_DECLS
