/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/platinum/itemsmith-mart-row.h"

G_BEGIN_DECLS

/* The rows of one shop, or of one tier of the common stock, with a button that adds to them. Items
 * and ItemsmithMartRows can be dropped on it. It changes nothing itself, but activates the "shop"
 * actions of the page above it. */
#define ITEMSMITH_TYPE_MART_GROUP (itemsmith_mart_group_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithMartGroup, itemsmith_mart_group, ITEMSMITH, MART_GROUP, AdwPreferencesGroup)

/* In place of a row's index: a group without rows has no place in the array. */
#define ITEMSMITH_MART_ANYWHERE G_MAXUINT32

/* @tier is what an item gets that is put there, or 0 to leave its tier alone. */
GtkWidget *itemsmith_mart_group_new (ItemsmithWorkspace *workspace, guint tier);

/* @entries are ItemsmithMartEntries. */
void itemsmith_mart_group_set_entries (ItemsmithMartGroup *self, const GArray *entries);

/* The row for an index of the shop's array, or NULL if it is in another group. */
ItemsmithMartRow *itemsmith_mart_group_find_row (ItemsmithMartGroup *self, guint index);

/* The group's own rows from 0, or NULL past their ends. */
ItemsmithMartRow *itemsmith_mart_group_get_row (ItemsmithMartGroup *self, int position);

G_END_DECLS
