/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/item-diff.h"

G_BEGIN_DECLS

/* Something that both sides have changed, in different ways. */
typedef struct
{
  /* From their item or field to ours, or NULL if the conflict is about a file as a whole. */
  ItemChange *change;
  char *path;
  /* The decision. It starts as TRUE. */
  gboolean keep_ours;
} ItemConflict;

/* Unsaved edits, carried over to files that other programs have changed since. Text merges by
 * lines, and where that is not enough, by fields. */
#define ITEM_TYPE_MERGE (item_merge_get_type ())
G_DECLARE_FINAL_TYPE (ItemMerge, item_merge, ITEM, MERGE, GObject)

/* The edits lead from @base to @ours. @theirs is @base after others have changed the files at
 * @changed. */
ItemMerge *item_merge_new (ItemProject *base,
                           ItemProject *ours,
                           ItemProject *theirs,
                           const char *const *changed);

const char *const *item_merge_get_changed (ItemMerge *self);

/* The ItemConflicts, to be decided in place. */
const GPtrArray *item_merge_get_conflicts (ItemMerge *self);

/* Our edits as an edit of their project. */
ItemEdit *item_merge_apply (ItemMerge *self, const char *label, GError **error);

G_END_DECLS
