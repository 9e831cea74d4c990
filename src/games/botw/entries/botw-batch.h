/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Any number of changes to a project's entries and flags, which are written in one pass. */
typedef struct _BotwBatch BotwBatch;

/* @project must be the one that @edit has now. The batch borrows both. */
BotwBatch *botw_batch_new (BotwProject *project, ItemEdit *edit);
void botw_batch_free (BotwBatch *self);

/* The value under @hash as the batch leaves it, or NULL. */
const BotwValue *botw_batch_get_value (const BotwBatch *self, guint32 hash);

/* These keep references to the values. @sold_out may be NULL. */
void botw_batch_replace (BotwBatch *self, guint32 hash, BotwValue *value, BotwValue *sold_out);

/* Adds an entry, and declares its flag if that has a known name. A @hash that is in use fails with
 * ITEM_ERROR_EXISTS. */
gboolean botw_batch_add (
  BotwBatch *self, guint32 hash, BotwValue *value, BotwValue *sold_out, GError **error);

/* The flag stays, since its item may still be on sale. */
void botw_batch_remove (BotwBatch *self, guint32 hash);

/* Declares the flag of a menu item or a display item, unless the pack has it. */
void botw_batch_declare_flag (BotwBatch *self, const char *name);

/* Takes a declaration out again, unless the batch also declares it. */
void botw_batch_withdraw_flag (BotwBatch *self, guint32 hash);

gboolean botw_batch_write (BotwBatch *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwBatch, botw_batch_free)

G_END_DECLS
