/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

typedef enum
{
  ITEMSMITH_CHANGES_PLAIN,
  /* Each has a check box, which is ticked at first. */
  ITEMSMITH_CHANGES_CHOOSE,
  /* Like ITEMSMITH_CHANGES_CHOOSE, but an edit has made the changes already, so all of them can be
   * ticked. */
  ITEMSMITH_CHANGES_KEEP,
  /* Each has a button that emits "revert". */
  ITEMSMITH_CHANGES_REVERT,
} ItemsmithChangesMode;

static inline gboolean
itemsmith_changes_mode_has_ticks (ItemsmithChangesMode mode)
{
  return mode == ITEMSMITH_CHANGES_CHOOSE || mode == ITEMSMITH_CHANGES_KEEP;
}

/* A recycled row of an ItemsmithChangeList. Its controls activate that list's actions
 * "changes.toggle" and "changes.revert" with the row's position. */
#define ITEMSMITH_TYPE_CHANGE_ROW (itemsmith_change_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithChangeRow, itemsmith_change_row, ITEMSMITH, CHANGE_ROW, GtkBox)

GtkWidget *itemsmith_change_row_new (ItemsmithChangesMode mode, GtkListItem *list_item);
void itemsmith_change_row_show (ItemsmithChangeRow *self, ItemProject *project, ItemChange *change);
void itemsmith_change_row_set_tick (ItemsmithChangeRow *self, gboolean offered, gboolean chosen);

G_END_DECLS
