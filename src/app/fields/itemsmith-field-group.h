/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's fields of one group. Folded fields that are unset have no row, and are offered
 * by an Add button instead: that of their section's group, if they are members of one. A row stays
 * until another item is chosen, so that it does not vanish as its value is typed. */
#define ITEMSMITH_TYPE_FIELD_GROUP (itemsmith_field_group_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithFieldGroup, itemsmith_field_group, ITEMSMITH, FIELD_GROUP, AdwPreferencesGroup)

/* For the group that @field is in. */
GtkWidget *itemsmith_field_group_new (ItemsmithWorkspace *workspace, const ItemField *field);

/* Gives @field a row even if it is folded, and returns that. NULL if the field does not apply. */
GtkWidget *itemsmith_field_group_unfold (ItemsmithFieldGroup *self, const ItemField *field);

G_END_DECLS
