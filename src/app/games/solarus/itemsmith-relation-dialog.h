/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The rows of one item's page that concern counters, to edit them from the Relations view. */
#define ITEMSMITH_TYPE_RELATION_DIALOG (itemsmith_relation_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRelationDialog, itemsmith_relation_dialog, ITEMSMITH, RELATION_DIALOG, AdwDialog)

/* Makes @id the current item. */
void itemsmith_relation_dialog_show (ItemsmithWorkspace *workspace, const char *id);

G_END_DECLS
