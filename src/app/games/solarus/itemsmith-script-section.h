/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The row that opens or creates the current Solarus item's script. */
#define ITEMSMITH_TYPE_SCRIPT_SECTION (itemsmith_script_section_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithScriptSection, itemsmith_script_section, ITEMSMITH, SCRIPT_SECTION, AdwPreferencesGroup)

GtkWidget *itemsmith_script_section_new (ItemsmithWorkspace *workspace);

/* Opens the current item's script in the user's editor, or creates it if there is none. */
void itemsmith_script_open (ItemsmithWorkspace *workspace);

G_END_DECLS
