/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"
#include "games/botw/mods/botw-sizes.h"

G_BEGIN_DECLS

/* An entry is too low, and saving or packaging will raise it. */
extern const ItemRule botw_rule_size_too_low;

/* The size table of @project. It fails if that is not laid out as a mod. */
BotwSizes *botw_sizes_new_for_project (BotwProject *project, GError **error);

/* Gives the edit's mod a size table that has room for its files. */
gboolean botw_sizes_update (ItemEdit *edit, GError **error);

/* Reports the entries that are too low, and names the files whose needs are not known. */
void botw_sizes_check (BotwProject *project, GPtrArray *diagnostics);

G_END_DECLS
