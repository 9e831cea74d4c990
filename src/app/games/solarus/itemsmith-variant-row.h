/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* One variant of the current Solarus item: its icon, which takes drops, and its treasure dialog. */
#define ITEMSMITH_TYPE_VARIANT_ROW (itemsmith_variant_row_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithVariantRow, itemsmith_variant_row, ITEMSMITH, VARIANT_ROW, GtkListBoxRow)

GtkWidget *itemsmith_variant_row_new (ItemsmithWorkspace *workspace, guint variant);

/* @language is NULL in a quest whose dialogs cannot be edited. */
void itemsmith_variant_row_update (ItemsmithVariantRow *self, Item *item, const char *language);

G_END_DECLS
