/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Gives @view a column for the items and for each field that the user has chosen for this project,
 * sorts the workspace's list by them, and makes @button offer the fields. */
void itemsmith_table_columns_attach (GtkColumnView *view,
                                     GtkMenuButton *button,
                                     ItemsmithWorkspace *workspace);

G_END_DECLS
