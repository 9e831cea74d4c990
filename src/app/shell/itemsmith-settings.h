/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The application's settings, which live as long as the program. */
GSettings *itemsmith_settings_get (void);

/* Moves a project to the front of "recent-projects", or with a NULL @game takes it out. */
void itemsmith_settings_set_recent (const char *path, const char *game);
gboolean itemsmith_settings_is_recent (const char *path);

/* Read and write a string that is kept for the project at @path. NULL means that there is none. */
char *itemsmith_settings_recall (const char *path, const char *key);
void itemsmith_settings_remember (const char *path, const char *key, const char *value);

/* Read and write a list of paths that is kept for the project. The list is empty if there is
 * none. */
GStrv itemsmith_settings_recall_paths (const char *path, const char *key);
void
itemsmith_settings_remember_paths (const char *path, const char *key, const char *const *paths);

/* The key of the game folders: both a setting for all projects, and a list kept for one. */
#define ITEMSMITH_GAME_FOLDERS "game-folders"

/* The project's own game folders if it has any, and else those of all projects. @path may be NULL.
 */
GStrv itemsmith_settings_dup_game_folders (const char *path);

G_END_DECLS
