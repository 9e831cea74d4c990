/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* One ItemUse: its place, its file and line, and the buttons that edit its details and swap its
 * item. */
#define ITEMSMITH_TYPE_USE_ROW (itemsmith_use_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithUseRow, itemsmith_use_row, ITEMSMITH, USE_ROW, GtkListBoxRow)

typedef enum
{
  /* In a list of the uses of one item. */
  ITEMSMITH_USE_PLAIN,
  /* In a list of the uses of many items, so the row shows its item. */
  ITEMSMITH_USE_WITH_ITEM,
  /* In a list sorted by place, so the row shows its place and then its item. */
  ITEMSMITH_USE_BY_PLACE,
} ItemsmithUseStyle;

GtkWidget *itemsmith_use_row_new (ItemsmithWorkspace *workspace);

/* If @use is the same place in a later snapshot, an open editor stays open. */
void itemsmith_use_row_set_use (ItemsmithUseRow *self, ItemUse *use, ItemsmithUseStyle style);

/* Opens the use's file. */
void itemsmith_use_row_open (ItemsmithUseRow *self);

G_END_DECLS
