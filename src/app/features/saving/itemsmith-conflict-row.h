/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include "model/disk/item-conflict.h"

G_BEGIN_DECLS

/* A recycled row that offers the two sides of an ItemConflict.
 *
 * Signals: "answered" (ItemConflict *conflict, gboolean keeps_ours) when the user chooses one. */
#define ITEMSMITH_TYPE_CONFLICT_ROW (itemsmith_conflict_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithConflictRow, itemsmith_conflict_row, ITEMSMITH, CONFLICT_ROW, GtkBox)

GtkWidget *itemsmith_conflict_row_new (void);
void itemsmith_conflict_row_set_conflict (ItemsmithConflictRow *self, ItemConflict *conflict);

/* Shows which side the @answers choose for its conflict. */
void itemsmith_conflict_row_show_answer (ItemsmithConflictRow *self, GHashTable *answers);

G_END_DECLS
