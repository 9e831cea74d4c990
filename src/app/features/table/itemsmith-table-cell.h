/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A recycled cell of the table: one field of an item, which Enter or a double click edits. */
#define ITEMSMITH_TYPE_TABLE_CELL (itemsmith_table_cell_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithTableCell, itemsmith_table_cell, ITEMSMITH, TABLE_CELL, GtkWidget)

GtkWidget *itemsmith_table_cell_new (ItemsmithWorkspace *workspace, const ItemField *field);

/* @item may be NULL. */
void itemsmith_table_cell_set_item (ItemsmithTableCell *self, Item *item);

G_END_DECLS
