/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

/* Unsaved edits, carried over to files that other programs have changed since. A file merges by
 * fields, and by lines where those do not tell all that we have done to it. */
#define ITEM_TYPE_MERGE (item_merge_get_type ())
G_DECLARE_FINAL_TYPE (ItemMerge, item_merge, ITEM, MERGE, GObject)

/* The edits lead from @base to @ours. @theirs is @base after others have changed the files at
 * @changed. */
ItemMerge *item_merge_new (ItemProject *base,
                           ItemProject *ours,
                           ItemProject *theirs,
                           const char *const *changed);

const char *const *item_merge_get_changed (ItemMerge *self);

/* What both sides have changed in different ways, as ItemChanges from theirs to ours. */
const GPtrArray *item_merge_get_conflicts (ItemMerge *self);

/* Our edits as an edit of their project. In the conflicts that are not in @kept, they win. */
ItemEdit *
item_merge_apply (ItemMerge *self, const GPtrArray *kept, const char *label, GError **error);

G_END_DECLS
