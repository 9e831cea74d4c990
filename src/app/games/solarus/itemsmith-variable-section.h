/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Buttons that give the current Solarus item a savegame variable that nothing else uses. Each shows
 * while its field is empty or has a problem. */
#define ITEMSMITH_TYPE_VARIABLE_SECTION (itemsmith_variable_section_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithVariableSection, itemsmith_variable_section, ITEMSMITH, VARIABLE_SECTION, AdwBin)

GtkWidget *itemsmith_variable_section_new (ItemsmithWorkspace *workspace);

G_END_DECLS
