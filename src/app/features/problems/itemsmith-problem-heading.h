/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/features/problems/itemsmith-problem-groups.h"
#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The heading over one group of findings: their cause, their count, and what can be done to all. */
#define ITEMSMITH_TYPE_PROBLEM_HEADING (itemsmith_problem_heading_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithProblemHeading, itemsmith_problem_heading, ITEMSMITH, PROBLEM_HEADING, GtkBox)

/* The caller must make the widget the child of @header, whose section it shows. */
GtkWidget *itemsmith_problem_heading_new (ItemsmithWorkspace *workspace,
                                          ItemsmithProblemGroups *groups,
                                          GtkListHeader *header);

G_END_DECLS
