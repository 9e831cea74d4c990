/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The application's settings, which live as long as the program. */
GSettings *itemsmith_settings_get (void);

/* Moves a project to the front of "recent-projects", or with a NULL @game takes it out. */
void itemsmith_settings_set_recent (const char *path, const char *game);

/* Strings kept for the project at @path. NULL is none. */
char *itemsmith_settings_recall (const char *path, const char *key);
void itemsmith_settings_remember (const char *path, const char *key, const char *value);

G_END_DECLS
