/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Each of these starts a tool for whole mods, with a dialog that asks for what it needs. */
void itemsmith_botw_regenerate (ItemsmithWorkspace *workspace);
void itemsmith_botw_merge (ItemsmithWorkspace *workspace);
void itemsmith_botw_repair (ItemsmithWorkspace *workspace);
void itemsmith_botw_package (ItemsmithWorkspace *workspace);
void itemsmith_botw_choose_game (ItemsmithWorkspace *workspace);

/* This one needs no project. From a window that shows the game itself, it makes a mod of that. */
void itemsmith_botw_new_mod (GtkWindow *window);

G_END_DECLS
