/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Opens @path as whichever game recognises it. The @game_folders, which may be NULL, are only read.
 */
ItemProject *
games_open (const char *path, const char *const *game_folders, ItemJob *job, GError **error);

/* For a @path that is no project: the projects in its subfolders and in theirs, sorted. It looks
 * into a limited number of folders. */
GStrv games_find_below (const char *path);

/* Fails unless @folder holds files of a game that projects are laid over. */
gboolean games_check_folder (const char *folder, GError **error);

G_END_DECLS
