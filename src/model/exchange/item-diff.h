/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-change.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Whether the two are projects of one game. */
gboolean item_diff_check (ItemProject *before, ItemProject *after, GError **error);

/* The ItemChanges from @before to @after, in values in effect, by item and then by field. An item
 * that is broken on either side has no fields to compare, nor a mistyped section any members. */
GPtrArray *item_diff (ItemProject *before, ItemProject *after);

/* Like item_diff(), followed by the changes to the rows of shops. */
GPtrArray *item_diff_with_rows (ItemProject *before, ItemProject *after);

/* Like item_diff_with_rows(), with each item's extras after its fields. An added item's mistyped
 * values count as extras. */
GPtrArray *item_diff_with_extras (ItemProject *before, ItemProject *after);

/* Appends the changes to one item's extras. @before may be NULL. */
void item_diff_add_extras (ItemRecord *before, ItemRecord *after, GPtrArray *changes);

/* What an edit changes in items and rows, once item_edit_get_project() has succeeded. */
GPtrArray *item_edit_diff (ItemEdit *edit);

/* Applies @changes in @edit. They may be any of a diff's changes for which item_change_can_apply()
 * holds. */
gboolean item_edit_apply_changes (ItemEdit *edit, const GPtrArray *changes, GError **error);

G_END_DECLS
