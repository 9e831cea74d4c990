/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* A bar under the view with the notes on the last edit or build. It stays until the user closes it
 * or undoes. */
#define ITEMSMITH_TYPE_NOTES_BAR (itemsmith_notes_bar_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithNotesBar, itemsmith_notes_bar, ITEMSMITH, NOTES_BAR, AdwBin)

GtkWidget *itemsmith_notes_bar_new (ItemsmithWorkspace *workspace);

/* Shows these ItemDiagnostics in place of any earlier ones. */
void itemsmith_notes_bar_set_notes (ItemsmithNotesBar *self, const char *title, GPtrArray *notes);

G_END_DECLS
