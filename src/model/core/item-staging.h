/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

/* Writes generated files into a folder, which is created if need be. A file that already has its
 * bytes is not touched, and none is replaced until all are written. */
typedef struct _ItemStaging ItemStaging;

ItemStaging *item_staging_new (const char *folder);

/* Removes what was added and not committed. */
void item_staging_free (ItemStaging *self);

/* Writes @contents to a temporary file beside @path. item_staging_commit() reports any failure. */
void item_staging_add (ItemStaging *self, const char *path, GBytes *contents);

/* Moves the files into place, and restores the old ones if a move fails. @n_written may be NULL. */
gboolean item_staging_commit (ItemStaging *self, guint *n_written, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemStaging, item_staging_free)

G_END_DECLS
