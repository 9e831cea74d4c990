/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "model/core/item-ignore.h"

G_BEGIN_DECLS

/* Ignoring findings from the window. Each change is an edit, which can be undone and must be saved.
 */

gboolean itemsmith_ignoring_is_offered (ItemsmithWorkspace *workspace, ItemDiagnostic *finding);
void itemsmith_ignoring_add (ItemsmithWorkspace *workspace, const char *const *pattern);

/* Lists what is ignored in a dialog, with a button that brings each back. */
void itemsmith_ignoring_show_list (ItemsmithWorkspace *workspace);

G_END_DECLS
