/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-constants.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* generated/items.txt. A *slot* is a line's number from 0, which the game and its saves know an
 * item by. An unused slot has a name, but no item. */

const PlatinumFamily *platinum_list_get (ItemProject *project);
guint platinum_list_count (ItemProject *project);

/* Both return NULL past the end, and the second also for an unused slot. */
const char *platinum_list_get_name (ItemProject *project, guint slot);
ItemRecord *platinum_list_get_item (ItemProject *project, guint slot);

guint platinum_list_get_slot (ItemProject *project, const ItemRecord *item);

/* The edits below write only the list, which @edit must have as @project has it. */

/* Gives @slot, which may be the one after the last, the name @id. An item that has this slot moves
 * up by one, with all that follow it. */
gboolean platinum_list_put (
  ItemProject *project, ItemEdit *edit, guint slot, const char *id, GError **error);

/* Takes @slot away, so that all later items move down by one. */
gboolean platinum_list_drop (ItemProject *project, ItemEdit *edit, guint slot, GError **error);

/* Makes unused slots of the ItemRecords in @items, which may be NULL, and drops the slots from
 * @count on. */
gboolean platinum_list_vacate (
  ItemProject *project, ItemEdit *edit, const GPtrArray *items, guint count, GError **error);

/* Adds a line with @name to any list of constants, before the member @index or else at its end. */
GBytes *platinum_family_insert (const PlatinumFamily *family, guint index, const char *name);

G_END_DECLS
