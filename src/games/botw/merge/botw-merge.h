/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"
#include "games/botw/merge/botw-conflict.h"

G_BEGIN_DECLS

/* Combines what the BotwProjects in @mods change in @base. Each may be a mod folder, a pack or the
 * shop data alone, for either platform. For @conflicts, see botw_conflicts_new(). */

/* Makes the edit's project the result: files, rows, entries, flags and size table. To keep its own
 * changes, it must be one of the @mods. The edit's notes say what was left out. */
gboolean botw_merge_mods (ItemEdit *edit,
                          BotwProject *base,
                          const GPtrArray *mods,
                          GPtrArray *conflicts,
                          ItemJob *job,
                          GError **error);

/* The entries alone. For each mod that changes more, it appends a warning to @notes. */
BotwShop *botw_merge_shop_data (
  BotwProject *base, const GPtrArray *mods, GPtrArray *conflicts, GPtrArray *notes, GError **error);

/* A mod that changes nothing and is nowhere on disk, which is the usual base. @game_folders may be
 * NULL. */
BotwProject *
botw_open_empty_mod (BotwPlatform platform, const char *const *game_folders, GError **error);

G_END_DECLS
