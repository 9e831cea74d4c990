/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Explains the upgrade of ini items, asks for a folder, and writes the item scripts there. */
void itemsmith_upgrade_present (ItemsmithWorkspace *workspace);

G_END_DECLS
