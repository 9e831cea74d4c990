/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A path as people know it: the real one behind the document portal's, with "~" for the home. */
char *itemsmith_path_to_display (const char *path);

/* Whether @path was granted through the document portal, which hides a lone file's siblings. */
gboolean itemsmith_path_is_portal (const char *path);

G_END_DECLS
