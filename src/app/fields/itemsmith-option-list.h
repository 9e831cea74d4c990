/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A boxed list with a row for each ItemOption. It collects the user's answers.
 *
 * Signals: "changed" after each answer, and "activate" for Enter in an entry. */
#define ITEMSMITH_TYPE_OPTION_LIST (itemsmith_option_list_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithOptionList, itemsmith_option_list, ITEMSMITH, OPTION_LIST, AdwBin)

GtkWidget *itemsmith_option_list_new (ItemsmithWorkspace *workspace);

/* Shows @options. An answer stays for as long as its option is there and offers it, and the other
 * rows show their initial values. */
void itemsmith_option_list_set_options (ItemsmithOptionList *self, const GArray *options);

/* ItemAssignments for the options that the user has answered. */
const GArray *itemsmith_option_list_get_answers (ItemsmithOptionList *self);

/* The error of a row whose text is invalid, or NULL. */
const char *itemsmith_option_list_get_error (ItemsmithOptionList *self);

/* A row of a boxed list with the field's label and help beside @editor. */
GtkWidget *itemsmith_option_row_new (const ItemField *field, GtkWidget *editor);

G_END_DECLS
