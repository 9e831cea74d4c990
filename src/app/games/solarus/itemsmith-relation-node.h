/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "games/solarus/relations/solarus-relations.h"

G_BEGIN_DECLS

/* A box of the relation diagram: a button that edits its item, or jumps to it. */
#define ITEMSMITH_TYPE_RELATION_NODE (itemsmith_relation_node_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithRelationNode, itemsmith_relation_node, ITEMSMITH, RELATION_NODE, GtkButton)

GtkWidget *itemsmith_relation_node_new_counter (ItemsmithWorkspace *workspace,
                                                const SolarusCounter *counter);
GtkWidget *itemsmith_relation_node_new_source (ItemsmithWorkspace *workspace,
                                               const SolarusCounter *counter,
                                               SolarusRelationKind kind,
                                               const SolarusRelation *relation);

/* The name of a counter for display. It is valid as long as the project and @counter are. */
const char *itemsmith_counter_get_title (ItemsmithWorkspace *workspace,
                                         const SolarusCounter *counter);

G_END_DECLS
