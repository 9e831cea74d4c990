/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-change.h"
#include "model/store/item-store.h"

G_BEGIN_DECLS

/* The store's unsaved ItemChanges: the renamed items, the changes to items and to rows of shops,
 * and then what those do not account for, by undo step where that is possible and else by file. */
GPtrArray *item_review_list_changes (ItemStore *store);

/* An edit that takes back one of those changes, with all that came with it. The store must not have
 * changed since the list was made. */
ItemEdit *item_review_new_revert (ItemStore *store, ItemChange *change, GError **error);

G_END_DECLS
