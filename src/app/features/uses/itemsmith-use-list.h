/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The uses of some items, by kind, under a line that sums them up. It follows the store. */
#define ITEMSMITH_TYPE_USE_LIST (itemsmith_use_list_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithUseList, itemsmith_use_list, ITEMSMITH, USE_LIST, AdwBin)

GtkWidget *itemsmith_use_list_new (ItemsmithWorkspace *workspace);
void itemsmith_use_list_set_items (ItemsmithUseList *self, Item *const *items, gsize n_items);

/* What a scan has not searched, in a few lines, or NULL if that is nothing. @scan may be NULL. */
char *itemsmith_describe_unsearched (ItemScan *scan);

/* The detail pane's section, for the current item. */
GtkWidget *itemsmith_use_section_new (ItemsmithWorkspace *workspace);

G_END_DECLS
