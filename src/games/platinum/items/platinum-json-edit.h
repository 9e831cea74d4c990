/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-item.h"
#include "games/platinum/items/platinum-storage.h"

G_BEGIN_DECLS

/* Edits of the JSON files of items. */

/* PlatinumStorage.set. */
gboolean platinum_json_set (ItemProject *project,
                            ItemEdit *edit,
                            const ItemAssignment *assignments,
                            gsize n_assignments,
                            GError **error);

/* The item's file as @edit has it. One that is no JSON object fails with ITEM_ERROR_LOCKED. */
PlatinumItem *platinum_edit_read_item (ItemEdit *edit, const char *id, GError **error);

/* Splices one value, which is not validated, into the item's file. NULL removes an optional member
 * and is null for any other. */
gboolean platinum_json_set_field (
  ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error);

/* The file of an item that has no price, use or effect, laid out as the game's own are. */
GBytes *platinum_blank_file (ItemProject *project);

G_END_DECLS
