/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Shows the welcome page or one project. */
#define ITEMSMITH_TYPE_WINDOW (itemsmith_window_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithWindow, itemsmith_window, ITEMSMITH, WINDOW, AdwApplicationWindow)

ItemsmithWindow *itemsmith_window_new (GtkApplication *application);

/* Opens the project at @file: here if this window has none, else in a new window. A project that
 * is open already has its window raised instead. */
void itemsmith_window_open (ItemsmithWindow *self, GFile *file);

/* NULL without a project. */
ItemsmithWorkspace *itemsmith_window_get_workspace (ItemsmithWindow *self);

G_END_DECLS
