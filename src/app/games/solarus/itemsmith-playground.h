/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Gives ini items to an imaginary player by the rules of 0.9. After an edit, the same gifts are
 * made again under the new rules. */
#define ITEMSMITH_TYPE_PLAYGROUND (itemsmith_playground_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithPlayground, itemsmith_playground, ITEMSMITH, PLAYGROUND, AdwBin)

GtkWidget *itemsmith_playground_new (ItemsmithWorkspace *workspace);

G_END_DECLS
