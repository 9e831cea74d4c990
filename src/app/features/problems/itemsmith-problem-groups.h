/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/store/item-store.h"

G_BEGIN_DECLS

/* Decides which of a store's findings the Problems view lists. A *group* is the findings with one
 * severity and one rule. A long group shows only its first few until the user expands it.
 *
 * It is a GtkFilter of ItemDiagnostics, and emits "changed" whenever the counts may have changed.
 */
#define ITEMSMITH_TYPE_PROBLEM_GROUPS (itemsmith_problem_groups_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithProblemGroups, itemsmith_problem_groups, ITEMSMITH, PROBLEM_GROUPS, GtkFilter)

ItemsmithProblemGroups *itemsmith_problem_groups_new (ItemStore *store);

/* Leaves only the findings that have @text, and @severity unless that is ITEM_SEVERITY_NONE. */
void itemsmith_problem_groups_narrow (ItemsmithProblemGroups *self,
                                      const char *text,
                                      ItemSeverity severity);

/* These are about the group that @finding is in. The count includes only findings that match the
 * text and the severity. */
guint itemsmith_problem_groups_count (ItemsmithProblemGroups *self, ItemDiagnostic *finding);
void itemsmith_problem_groups_expand (ItemsmithProblemGroups *self, ItemDiagnostic *finding);

/* Sorts findings by their groups, the worst first. */
GtkSorter *itemsmith_problem_groups_sorter_new (void);

G_END_DECLS
