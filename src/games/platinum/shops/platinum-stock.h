/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/shops/platinum-marts.h"

G_BEGIN_DECLS

/* Edits of one shop, which change nothing outside its array. @shop is the array's name, and rows
 * count from 0. */

/* An @index past the end appends. @tier counts only in the common stock. */
gboolean platinum_stock_add (
  ItemEdit *edit, const char *shop, guint index, const char *id, guint tier, GError **error);
gboolean platinum_stock_remove (ItemEdit *edit, const char *shop, guint index, GError **error);

/* Afterwards the row that was at @from is at @to. */
gboolean
platinum_stock_move (ItemEdit *edit, const char *shop, guint from, guint to, GError **error);
gboolean
platinum_stock_set_tier (ItemEdit *edit, const char *shop, guint index, guint tier, GError **error);

G_END_DECLS
