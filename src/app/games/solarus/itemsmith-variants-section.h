/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The variants of the current Solarus item, with their dialogs in one language at a time. */
#define ITEMSMITH_TYPE_VARIANTS_SECTION (itemsmith_variants_section_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithVariantsSection,
                      itemsmith_variants_section,
                      ITEMSMITH,
                      VARIANTS_SECTION,
                      AdwPreferencesGroup)

GtkWidget *itemsmith_variants_section_new (ItemsmithWorkspace *workspace);

G_END_DECLS
