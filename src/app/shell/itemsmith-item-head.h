/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The top of the item's page: its icon, name, id, number and file, and a chip for each field with
 * ITEM_FIELD_SUMMARY, which jumps to that field. */
#define ITEMSMITH_TYPE_ITEM_HEAD (itemsmith_item_head_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithItemHead, itemsmith_item_head, ITEMSMITH, ITEM_HEAD, GtkGrid)

GtkWidget *itemsmith_item_head_new (ItemsmithWorkspace *workspace);

/* A narrow head has a smaller icon, and its chips go under that. */
void itemsmith_item_head_set_narrow (ItemsmithItemHead *self, gboolean narrow);

/* Adds a button after the chips, and returns it for the caller to connect to. */
GtkWidget *itemsmith_item_head_add_link (ItemsmithItemHead *self, const char *label);

G_END_DECLS
