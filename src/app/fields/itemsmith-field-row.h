/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A row for a boxed list that edits one field of the current item, with its help, its lock and its
 * diagnostics. It hides itself where the field does not apply. */
#define ITEMSMITH_TYPE_FIELD_ROW (itemsmith_field_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithFieldRow, itemsmith_field_row, ITEMSMITH, FIELD_ROW, GtkListBoxRow)

GtkWidget *itemsmith_field_row_new (ItemsmithWorkspace *workspace, const ItemField *field);

/* Whether a row for @field would show now: the field applies, or has a problem. */
gboolean itemsmith_field_row_is_needed (ItemsmithWorkspace *workspace, const ItemField *field);

/* Whether such a row may be left out: its field is folded and unset, and has no problem or lock. */
gboolean itemsmith_field_row_can_fold (ItemsmithWorkspace *workspace, const ItemField *field);

/* A folded row is hidden. */
void itemsmith_field_row_set_folded (ItemsmithFieldRow *self, gboolean folded);

/* Whether the item has a meaningful value for @field. The first choice of a folded field counts as
 * unset, unless the field is nullable, since an enum's first member usually means "none". */
gboolean
itemsmith_field_is_set (ItemProject *project, const ItemRecord *record, const ItemField *field);

G_END_DECLS
