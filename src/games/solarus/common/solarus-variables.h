/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

/* An ItemUse for each place where an item, a map or a script names a savegame variable. Its id is
 * the variable, and they are sorted by it. Fails only if cancelled. */
GPtrArray *solarus_variables_list (SolarusProject *project, ItemJob *job, GError **error);

G_END_DECLS
