/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Lists the files whose code handles the current item's hold effect. */
#define ITEMSMITH_TYPE_HOLD_EFFECT_GROUP (itemsmith_hold_effect_group_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithHoldEffectGroup,
                      itemsmith_hold_effect_group,
                      ITEMSMITH,
                      HOLD_EFFECT_GROUP,
                      AdwPreferencesGroup)

GtkWidget *itemsmith_hold_effect_group_new (ItemsmithWorkspace *workspace);

/* The user has picked or typed @name for the current item. An effect that the checkout lacks is
 * declared, once the user has agreed. */
void itemsmith_hold_effect_pick (ItemsmithWorkspace *workspace, const char *name);

G_END_DECLS
