/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Each of these starts a tool for whole mods, with a dialog that asks for what it needs. */
void itemsmith_botw_regenerate (ItemsmithWorkspace *workspace);
void itemsmith_botw_merge (ItemsmithWorkspace *workspace);
void itemsmith_botw_repair (ItemsmithWorkspace *workspace);
void itemsmith_botw_make_size_table (ItemsmithWorkspace *workspace);
void itemsmith_botw_choose_game (ItemsmithWorkspace *workspace);

G_END_DECLS
