/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The window's commands as actions, shortcuts and menus. */

/* A command that needs no project. */
typedef struct
{
  const char *action;
  const char *label;
  const char *accelerator;
} ItemsmithCommand;

/* The general commands that have a shortcut, ending with a zeroed entry. */
extern const ItemsmithCommand itemsmith_general_commands[];

/* Gives @window the general shortcuts. */
void itemsmith_commands_add_general (AdwApplicationWindow *window);

/* Gives the workspace's window the features' actions and shortcuts, until the project is closed. */
void itemsmith_commands_add_project (ItemsmithWorkspace *workspace);

/* @workspace is NULL for the welcome page. */
GMenuModel *itemsmith_commands_new_main_menu (ItemsmithWorkspace *workspace);
GMenuModel *itemsmith_commands_new_item_menu (ItemsmithWorkspace *workspace);

/* Takes @menu, and makes its widgets only when it is first opened. */
void itemsmith_commands_attach_menu (GtkMenuButton *button, GMenuModel *menu);

G_END_DECLS
