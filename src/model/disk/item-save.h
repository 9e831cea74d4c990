/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Makes the disk hold this snapshot, whole or not at all. It writes only the files that differ, and
 * fails with ITEM_ERROR_CHANGED if another program has changed one of those since it was read. */
gboolean item_project_save (ItemProject *self, GError **error);

/* Writes the result to disk at once, for callers without a store. */
gboolean item_edit_save (ItemEdit *self, GError **error);

G_END_DECLS
