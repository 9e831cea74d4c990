/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

/* The ItemChanges between two snapshots of one project: those to items and to rows of shops, and
 * then one for each file that they do not account for. */
GPtrArray *item_review_list_changes (ItemProject *saved, ItemProject *edited);

/* Reverts one of the changes from @saved to the edit's base, together with its side effects. */
gboolean item_edit_revert (ItemEdit *edit, ItemProject *saved, ItemChange *change, GError **error);

G_END_DECLS
