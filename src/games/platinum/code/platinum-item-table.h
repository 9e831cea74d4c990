/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* For a battle, the game's ItemTable_Load reads as many records as the last item's data id, which
 * is one too few. So the last item has no data there, and an unused slot in last place, whose data
 * id is 0, leaves every item without. */

/* Whether a battle reads the item's record, as it does for whatever a Pokémon can hold. */
gboolean platinum_item_is_read_in_battle (const ItemRecord *record);

/* Makes the function read one more record, and notes that on @edit. A function that a hack has
 * changed stays as it is. */
gboolean platinum_item_table_correct (ItemEdit *edit, GError **error);

void platinum_item_table_check (ItemProject *project, GPtrArray *diagnostics);

G_END_DECLS
