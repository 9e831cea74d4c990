/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The places where the game's code relies on the items' numbers without a bound's name.
 * @project is the checkout before the list of items changed. */

/* A run now ends with @id: makes comparisons such as "item > @old_id" name it. */
gboolean platinum_renumber_comparisons (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *id, GError **error);

/* Older checkouts have the numbers of TMs and HMs as literals. Adds @growth to each that is @count.
 */
gboolean platinum_renumber_machine_count (ItemEdit *edit, guint count, int growth, GError **error);

/* Older checkouts' C code asks the bag for items by number. Adds @growth to each such number from
 * @first_slot on. */
gboolean platinum_renumber_bag_calls (
  ItemProject *project, ItemEdit *edit, guint first_slot, int growth, GError **error);

/* Older checkouts' scripts name items by number. Writes the ids of those from @first_slot on, so
 * that they mean the same items afterwards, and notes that on @edit. */
gboolean
platinum_renumber_scripts (ItemProject *project, ItemEdit *edit, guint first_slot, GError **error);

G_END_DECLS
