/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The detail pane's list of the current entry's sold-out flags, which are added by name or hash. */
#define ITEMSMITH_TYPE_BOTW_SOLD_OUT (itemsmith_botw_sold_out_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwSoldOut, itemsmith_botw_sold_out, ITEMSMITH, BOTW_SOLD_OUT, AdwPreferencesGroup)

GtkWidget *itemsmith_botw_sold_out_new (ItemsmithWorkspace *workspace);

G_END_DECLS
