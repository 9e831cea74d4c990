/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/features/review/itemsmith-change-list.h"

G_BEGIN_DECLS

/* A recycled row of an ItemsmithChangeList. Its controls activate that list's actions
 * "changes.toggle" and "changes.revert" with the row's position. */
#define ITEMSMITH_TYPE_CHANGE_ROW (itemsmith_change_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithChangeRow, itemsmith_change_row, ITEMSMITH, CHANGE_ROW, GtkBox)

GtkWidget *itemsmith_change_row_new (ItemsmithChangesMode mode, GtkListItem *list_item);
void itemsmith_change_row_show (ItemsmithChangeRow *self, ItemProject *project, ItemChange *change);
void itemsmith_change_row_set_tick (ItemsmithChangeRow *self, gboolean offered, gboolean chosen);

/* For a game whose records are not the items themselves: what one is called when it is added or
 * removed. @noun is a constant that is marked with N_(). */
void itemsmith_change_row_set_noun (GType project_type, const char *noun);

G_END_DECLS
