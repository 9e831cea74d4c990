/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Shows what @edit does to the shop data, and commits the changes that the user accepts. The
 * ItemDiagnostics in @warnings, which may be NULL, are shown first. */
void itemsmith_botw_review (ItemsmithWorkspace *workspace, ItemEdit *edit, GPtrArray *warnings);

G_END_DECLS
