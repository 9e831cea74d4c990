/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-layout.h"

G_BEGIN_DECLS

/* The platform of the game in @game_folders. It fails unless they have a Pack/Bootup.pack. */
BotwPlatform botw_find_game_platform (const char *const *game_folders, GError **error);

/* Makes @folder, which must be new or empty, a mod that changes nothing yet. @game_folders may be
 * NULL. */
gboolean botw_new_mod (const char *folder,
                       BotwPlatform platform,
                       const char *const *game_folders,
                       GError **error);

/* Whether nothing is at @folder, or a folder that has only hidden files, such as .git. */
gboolean botw_folder_is_unused (const char *folder);

G_END_DECLS
