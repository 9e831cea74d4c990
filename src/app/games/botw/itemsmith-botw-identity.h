/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The detail pane's row that shows the current entry's hash, and whether it is a menu item or an
 * item on display. */
#define ITEMSMITH_TYPE_BOTW_IDENTITY (itemsmith_botw_identity_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwIdentity, itemsmith_botw_identity, ITEMSMITH, BOTW_IDENTITY, AdwPreferencesGroup)

GtkWidget *itemsmith_botw_identity_new (ItemsmithWorkspace *workspace);

G_END_DECLS
