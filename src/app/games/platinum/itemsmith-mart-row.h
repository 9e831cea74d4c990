/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* One item of a Platinum shop, with its icon and price. It can be dragged, with itself as the
 * value. Its menu and keys activate the "shop" actions of the page above it. */
#define ITEMSMITH_TYPE_MART_ROW (itemsmith_mart_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithMartRow, itemsmith_mart_row, ITEMSMITH, MART_ROW, GtkListBoxRow)

typedef struct
{
  const char *id;
  /* In the shop's array. */
  guint index;
  /* 0 for a row that has none. */
  guint tier;
  /* It is a row of the common stock, and whether it must say its tier itself. */
  gboolean common;
  gboolean shows_tier;
} ItemsmithMartEntry;

GtkWidget *itemsmith_mart_row_new (ItemsmithWorkspace *workspace);
void itemsmith_mart_row_set_entry (ItemsmithMartRow *self, const ItemsmithMartEntry *entry);
const ItemsmithMartEntry *itemsmith_mart_row_get_entry (ItemsmithMartRow *self);

/* The item's name, or its id if there is no such item. */
const char *itemsmith_mart_row_get_title (ItemsmithMartRow *self);

/* Shows @item, which may be NULL, and @title under the pointer while @drag lasts. */
void itemsmith_mart_set_drag_icon (GdkDrag *drag,
                                   ItemsmithWorkspace *workspace,
                                   Item *item,
                                   const char *title);

G_END_DECLS
