/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-file-set.h"

G_BEGIN_DECLS

/* Replaces several files whole or not at all. docs/saving.md describes the steps and the journal.
 */

/* Makes each path of @after hold its contents, provided that all still hold those in @before.
 * @entry is the file that was opened alone, or NULL. */
gboolean item_transaction_run (const char *root,
                               const char *entry,
                               const ItemFileSet *before,
                               const ItemFileSet *after,
                               GError **error);

/* Completes or rolls back a save that was interrupted, and says in @notice what it did, if
 * anything. */
gboolean
item_transaction_recover (const char *root, const char *entry, char **notice, GError **error);

G_END_DECLS
