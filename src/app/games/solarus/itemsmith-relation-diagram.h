/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The graphs of a quest's counters. It follows the store, and is invisible while it has none. */
#define ITEMSMITH_TYPE_RELATION_DIAGRAM (itemsmith_relation_diagram_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRelationDiagram, itemsmith_relation_diagram, ITEMSMITH, RELATION_DIAGRAM, GtkBox)

typedef enum
{
  ITEMSMITH_RELATIONS_OF_ALL,
  ITEMSMITH_RELATIONS_OF_CURRENT_ITEM,
} ItemsmithRelationScope;

GtkWidget *itemsmith_relation_diagram_new (ItemsmithWorkspace *workspace,
                                           ItemsmithRelationScope scope);

G_END_DECLS
