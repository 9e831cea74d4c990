/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/disk/item-merge.h"

G_BEGIN_DECLS

/* Unsaved edits, kept in the user's state folder in case the program ends without asking to save
 * them. docs/saving.md describes the format. One thread at a time may use a draft. */
#define ITEM_TYPE_DRAFT (item_draft_get_type ())
G_DECLARE_FINAL_TYPE (ItemDraft, item_draft, ITEM, DRAFT, GObject)

/* A draft for @project, which takes no room until it is written. */
ItemDraft *item_draft_new (ItemProject *project);

/* The latest draft for @project that no running program holds, or NULL. */
ItemDraft *item_draft_find (ItemProject *project);

/* When a found draft was written. */
GDateTime *item_draft_dup_time (ItemDraft *self);

/* Keeps the edits that lead from @saved to @edited, in place of the earlier ones. @renames lists
 * the renames among them, as in item-renames.h. */
gboolean item_draft_write (ItemDraft *self,
                           ItemProject *saved,
                           ItemProject *edited,
                           const GPtrArray *renames,
                           GError **error);

/* A new merge of the edits into @project. A draft of a later version fails with
 * ITEM_ERROR_UNSUPPORTED. */
ItemMerge *item_draft_read (ItemDraft *self, ItemProject *project, GError **error);

void item_draft_delete (ItemDraft *self);

G_END_DECLS
