/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

/* Renames an item where only a 0.9 engine looks for it: in the inventory screen, and in the keys of
 * its dialogs and its name in each language. */
gboolean solarus_ini_rename_texts (
  SolarusProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error);

G_END_DECLS
