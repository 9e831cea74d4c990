/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Makes @button offer the ways to filter and sort the workspace's list. */
void itemsmith_list_menu_attach (GtkMenuButton *button, ItemsmithWorkspace *workspace);

G_END_DECLS
