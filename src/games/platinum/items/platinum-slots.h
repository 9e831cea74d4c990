/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/icons/platinum-art.h"

G_BEGIN_DECLS

/* Adding and removing items without moving any other, since save files hold the items' numbers. */

/* The numbers (guints) that a new item may take, the usual one first. The number after the last
 * item's appends. If the game has no place for an item like @like, which may be NULL, it fails
 * and says what must change. */
GArray *platinum_list_free_slots (ItemProject *project, const ItemRecord *like, GError **error);

/* The ITEM_UNUSED_* member with that number, or NULL at the end of the list. */
const char *platinum_get_slot_name (ItemProject *project, guint slot);

/* platinum_id_from_name(), for an id that no item, constant or file has yet. */
char *platinum_new_id (ItemProject *project, const char *name, GError **error);

typedef struct
{
  /* As platinum_new_id() takes it. */
  const char *id;
  /* The name in the game, or NULL to spell out the id. */
  const char *title;
  /* The item to copy, or NULL. */
  const ItemRecord *like;
  /* One of platinum_list_free_slots(). */
  guint slot;
  /* An icon of its own, or NULL for that of @like or the blank one. */
  const PlatinumIcon *icon;
} PlatinumNewItem;

/* Returns the id. */
char *platinum_add_item (ItemEdit *edit, const PlatinumNewItem *item, GError **error);

/* ItemProjectClass.list_add_options, ItemProjectClass.add and ItemProjectClass.remove. */
void
platinum_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options);
char *
platinum_add (ItemProject *project, ItemEdit *edit, const ItemAddRequest *request, GError **error);
gboolean
platinum_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error);

G_END_DECLS
