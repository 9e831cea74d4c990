/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"
#include "model/exchange/item-change.h"

G_BEGIN_DECLS

/* Appends the ItemChanges to the rows of shops, shop by shop. Derived values are left out, since
 * what they follow from has a change of its own. */
void item_diff_add_rows (ItemProject *before, ItemProject *after, GPtrArray *changes);

/* Applies those of @changes that are to rows. A row that already matches its change is left alone,
 * since a game may have added or removed it together with an item. */
gboolean item_edit_apply_row_changes (ItemEdit *edit, const GPtrArray *changes, GError **error);

G_END_DECLS
