/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

AdwDialog *itemsmith_about_dialog_new (void);

/* The general shortcuts, and those of @workspace unless it is NULL. */
AdwDialog *itemsmith_shortcuts_dialog_new (ItemsmithWorkspace *workspace);

G_END_DECLS
