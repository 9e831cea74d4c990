/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* In a Flatpak, the document portal grants a chosen file or folder under a path of its own. The
 * *host* path is the real one. The caller frees each string that these functions return. */

/* A path as people know it: the real one behind the document portal's, with "~" for the home. */
char *itemsmith_path_to_display (const char *path);

/* The real path behind one that the document portal has granted. NULL for any other. */
char *itemsmith_path_to_host (const char *path);

/* The last part of itemsmith_path_to_display(). */
char *itemsmith_path_to_name (const char *path);

/* Fails for a file that has no path, such as one on a server. */
gboolean itemsmith_file_check_local (GFile *file, GError **error);

/* Whether the portal has granted the file at @path alone, so that its siblings are hidden. */
gboolean itemsmith_path_is_lone_grant (const char *path);

/* The granted @path as it is reached through the granted @folder, or NULL if it is not in there. */
char *itemsmith_path_rebase (const char *path, const char *folder);

G_END_DECLS
