/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/games/botw/itemsmith-botw-paths.h"

G_BEGIN_DECLS

/* The frame of each step of a tool: a page of groups, between Cancel and a button that goes on.
 * Signals:
 *   "accepting": the button was pressed. A handler returns TRUE to keep the dialog open.
 *   "accepted": it is closing. */
#define ITEMSMITH_TYPE_BOTW_TOOL_DIALOG (itemsmith_botw_tool_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwToolDialog, itemsmith_botw_tool_dialog, ITEMSMITH, BOTW_TOOL_DIALOG, AdwDialog)

/* @description may be NULL. @verb has a mnemonic. */
ItemsmithBotwToolDialog *
itemsmith_botw_tool_dialog_new (const char *title, const char *description, const char *verb);
void itemsmith_botw_tool_dialog_add (ItemsmithBotwToolDialog *self, AdwPreferencesGroup *group);

/* Asks for paths, starting with @paths. The dialog keeps the group that it returns. */
ItemsmithBotwPaths *itemsmith_botw_tool_dialog_add_paths (ItemsmithBotwToolDialog *self,
                                                          const ItemsmithBotwPathsKind *kind,
                                                          const char *const *paths);

/* Asks for paths, which the project remembers once the dialog is accepted. */
void itemsmith_botw_tool_dialog_ask (ItemsmithBotwToolDialog *self,
                                     ItemsmithWorkspace *workspace,
                                     const ItemsmithBotwPathsKind *kind);

/* Shows it, and if it is accepted calls @next. */
void itemsmith_botw_tool_dialog_present (ItemsmithBotwToolDialog *self,
                                         ItemsmithWorkspace *workspace,
                                         void (*next) (ItemsmithWorkspace *workspace));

G_END_DECLS
