/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-feature.h"

G_BEGIN_DECLS

/* The current item's groups of fields, with the features' sections among them. They are made one at
 * a time, between frames. */
#define ITEMSMITH_TYPE_FORM (itemsmith_form_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithForm, itemsmith_form, ITEMSMITH, FORM, GtkGrid)

GtkWidget *itemsmith_form_new (ItemsmithWorkspace *workspace);

/* A wide form has two columns side by side. The order of reading is the same either way. */
void itemsmith_form_set_wide (ItemsmithForm *self, gboolean wide);

/* The row or section that edits @key, unfolded if need be. NULL if the item has none. */
GtkWidget *itemsmith_form_reveal_key (ItemsmithForm *self, const char *key);

/* The widget of @section, or NULL if that is hidden. */
GtkWidget *itemsmith_form_reveal_section (ItemsmithForm *self, const ItemsmithSection *section);

G_END_DECLS
