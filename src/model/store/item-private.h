/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/item.h"

G_BEGIN_DECLS

Item *item_new (ItemRecord *record);
void item_set_record (Item *self, ItemRecord *record);
void item_set_severity (Item *self, ItemSeverity severity);

/* @saved is the item as it is on disk, or NULL, and @paths the set of unsaved files. */
void item_update_unsaved (Item *self, ItemRecord *saved, GHashTable *paths);

G_END_DECLS
