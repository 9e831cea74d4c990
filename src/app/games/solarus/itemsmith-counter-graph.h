/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "games/solarus/relations/solarus-relations.h"

G_BEGIN_DECLS

/* One counter between its limiters and its refills, with an arrow from each: side by side where
 * there is room, and else from top to bottom. The nodes are real buttons, in that order. */
#define ITEMSMITH_TYPE_COUNTER_GRAPH (itemsmith_counter_graph_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithCounterGraph, itemsmith_counter_graph, ITEMSMITH, COUNTER_GRAPH, GtkWidget)

GtkWidget *itemsmith_counter_graph_new (ItemsmithWorkspace *workspace,
                                        const SolarusCounter *counter);

G_END_DECLS
