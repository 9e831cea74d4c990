/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"
#include "model/disk/item-conflict.h"

G_BEGIN_DECLS

/* Unsaved edits, carried over to files that other programs have changed since. A merge never
 * changes once it is made. Making and applying one may scan the whole project, so both belong in a
 * thread. item-merge-private.h describes the steps. */
#define ITEM_TYPE_MERGE (item_merge_get_type ())
G_DECLARE_FINAL_TYPE (ItemMerge, item_merge, ITEM, MERGE, GObject)

/* Our edits, with these @renames among them, lead from @base to @ours. @theirs is @base after other
 * programs have changed the files at @changed. */
ItemMerge *item_merge_new (ItemProject *base,
                           ItemProject *ours,
                           const GPtrArray *renames,
                           ItemProject *theirs,
                           const char *const *changed);

const char *const *item_merge_get_changed (ItemMerge *self);

/* The ItemConflicts: what both sides have changed in different ways. */
const GPtrArray *item_merge_get_conflicts (ItemMerge *self);

/* A new list of the renames that lead from our ids to those in @merged, the result of this merge.
 */
GPtrArray *item_merge_list_new_ids (ItemMerge *self, ItemProject *merged);

/* Our edits as a new edit of their project. Each conflict needs one of the @answers. */
ItemEdit *
item_merge_apply (ItemMerge *self, GHashTable *answers, const char *label, GError **error);

G_END_DECLS
