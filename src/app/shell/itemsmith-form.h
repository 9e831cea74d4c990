/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's fields in their groups, with the features' sections among them. Rows are made
 * when first needed, a few at a time. */
#define ITEMSMITH_TYPE_FORM (itemsmith_form_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithForm, itemsmith_form, ITEMSMITH, FORM, GtkBox)

GtkWidget *itemsmith_form_new (ItemsmithWorkspace *workspace);

/* The row or section that now edits @key, or NULL. */
GtkWidget *itemsmith_form_find (ItemsmithForm *self, const char *key);

G_END_DECLS
