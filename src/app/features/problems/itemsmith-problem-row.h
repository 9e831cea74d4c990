/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* One ItemDiagnostic, with a button for its fix. It emits "fixed" (ItemDiagnostic *) after that. */
#define ITEMSMITH_TYPE_PROBLEM_ROW (itemsmith_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithProblemRow, itemsmith_problem_row, ITEMSMITH, PROBLEM_ROW, GtkBox)

typedef enum
{
  ITEMSMITH_PROBLEM_BRIEF,
  /* With its item and place, and a button that opens the file. */
  ITEMSMITH_PROBLEM_FULL,
} ItemsmithProblemStyle;

GtkWidget *itemsmith_problem_row_new (ItemsmithWorkspace *workspace, ItemsmithProblemStyle style);
void itemsmith_problem_row_set_diagnostic (ItemsmithProblemRow *self, ItemDiagnostic *diagnostic);

/* Makes @box hold a brief row for each of the ItemDiagnostics, and hides it if there are none. */
void itemsmith_problem_rows_fill (GtkBox *box,
                                  ItemsmithWorkspace *workspace,
                                  const GPtrArray *diagnostics);

G_END_DECLS
