/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Fails if @filename, which need not exist, is among the files of the game: in the @game_folders,
 * which may be NULL, or in a root of a dump that is not one of them. */
gboolean botw_check_output (const char *const *game_folders, const char *filename, GError **error);

G_END_DECLS
