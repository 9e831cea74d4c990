/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The diagram of all relations, with the playground beside it for ini items. */
#define ITEMSMITH_TYPE_RELATIONS_VIEW (itemsmith_relations_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRelationsView, itemsmith_relations_view, ITEMSMITH, RELATIONS_VIEW, AdwBreakpointBin)

GtkWidget *itemsmith_relations_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
