/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The steps that can be undone and redone, each as the bytes of the files that it changed. */
typedef struct _ItemHistory ItemHistory;

typedef enum
{
  ITEM_HISTORY_BACK,
  ITEM_HISTORY_FORWARD,
} ItemHistoryWay;

typedef struct
{
  char *label;
  /* The files at either end, by the way that leads there. */
  ItemFileSet *files[2];
  /* As item_edit_get_new_ids() gives them, for each way. */
  GPtrArray *new_ids[2];
} ItemStep;

ItemHistory *item_history_new (void);
void item_history_free (ItemHistory *self);
void item_history_clear (ItemHistory *self);

/* Drops what could be redone, and adds @edit, as part of the last step if that has the same
 * @gesture, which may be NULL. */
void item_history_push (ItemHistory *self, ItemEdit *edit, const char *gesture);
void item_history_end_gesture (ItemHistory *self);

/* The next step in that way, or NULL. */
const ItemStep *item_history_peek (const ItemHistory *self, ItemHistoryWay way);
void item_history_move (ItemHistory *self, ItemHistoryWay way);

/* Whether every step still means the same after other programs have changed the files at @paths. */
gboolean item_history_survives (const ItemHistory *self, const char *const *paths);

G_END_DECLS
