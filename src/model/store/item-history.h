/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The steps that can be undone and redone, each as the bytes of the files that it changed. */
typedef struct _ItemHistory ItemHistory;

typedef enum
{
  ITEM_HISTORY_UNDO,
  ITEM_HISTORY_REDO,
} ItemHistoryDirection;

typedef struct
{
  char *label;
  /* See item_edit_set_subject(). */
  ItemEditKind kind;
  char *subject;
  /* For each direction, the contents that undoing or redoing the step gives its files. */
  ItemFileSet *files[2];
  /* As item_edit_get_new_ids() gives them, for each direction. */
  GPtrArray *new_ids[2];
} ItemStep;

ItemHistory *item_history_new (void);
void item_history_free (ItemHistory *self);
void item_history_clear (ItemHistory *self);

/* Drops what could be redone, and adds @edit, as part of the last step if that has the same
 * @gesture, which may be NULL. */
void item_history_push (ItemHistory *self, ItemEdit *edit, const char *gesture);
void item_history_end_gesture (ItemHistory *self);

/* The step that would be undone or redone next, or NULL. The history keeps it. */
const ItemStep *item_history_peek (const ItemHistory *self, ItemHistoryDirection direction);
void item_history_move (ItemHistory *self, ItemHistoryDirection direction);

/* The step that is done @n_back steps before the last one, or NULL. The history keeps it. */
const ItemStep *item_history_get_done (const ItemHistory *self, guint n_back);

/* Whether every step still means the same after other programs have changed the files at @paths. */
gboolean item_history_is_still_valid (const ItemHistory *self, const char *const *paths);

G_END_DECLS
