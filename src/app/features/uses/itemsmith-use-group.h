/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/features/uses/itemsmith-use-row.h"

G_BEGIN_DECLS

/* A boxed list of ItemUses under a heading. It has rows for the first few only, and a button that
 * shows more. */
#define ITEMSMITH_TYPE_USE_GROUP (itemsmith_use_group_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithUseGroup, itemsmith_use_group, ITEMSMITH, USE_GROUP, AdwBin)

GtkWidget *
itemsmith_use_group_new (ItemsmithWorkspace *workspace, const char *heading, guint n_first);

/* Takes a reference to @uses. The group hides itself while there are none. */
void
itemsmith_use_group_set_uses (ItemsmithUseGroup *self, GPtrArray *uses, ItemsmithUseStyle style);

/* Makes the group show only its first few rows again when it is next given uses. */
void itemsmith_use_group_rewind (ItemsmithUseGroup *self);

G_END_DECLS
