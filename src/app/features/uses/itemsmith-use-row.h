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
  /* Among the uses of one item. */
  ITEMSMITH_USE_PLAIN,
  /* Among those of many, so each shows its item. */
  ITEMSMITH_USE_WITH_ITEM,
  /* The same in a list by place, so the place comes first. */
  ITEMSMITH_USE_BY_PLACE,
} ItemsmithUseStyle;

GtkWidget *itemsmith_use_row_new (ItemsmithWorkspace *workspace);

/* An editor that is open stays so if @use is a later reading of the same place. */
void itemsmith_use_row_set_use (ItemsmithUseRow *self, ItemUse *use, ItemsmithUseStyle style);

/* Opens the use's file. */
void itemsmith_use_row_open (ItemsmithUseRow *self);

G_END_DECLS
