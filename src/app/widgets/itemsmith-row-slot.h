/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A GtkListView makes some 200 rows at once, and shows 20. A slot stands in for a row's content,
 * which it asks for when it first comes into view.
 *
 * Signal: "create", whose handler parents the content to the slot. */
#define ITEMSMITH_TYPE_ROW_SLOT (itemsmith_row_slot_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithRowSlot, itemsmith_row_slot, ITEMSMITH, ROW_SLOT, GtkWidget)

/* @height is that of the content. */
GtkWidget *itemsmith_row_slot_new (int height);

G_END_DECLS
