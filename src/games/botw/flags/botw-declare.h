/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Declares the flags of the entries with these @hashes, and their sold-out flags, where the pack
 * lacks them: in gamedata.ssarc, as the game's own shop flags are, and in savedataformat.ssarc.
 * A flag whose name is not known is left to a note. */
gboolean botw_declare (ItemEdit *edit, const guint32 *hashes, gsize n_hashes, GError **error);

/* The same for every entry that the edit began with. */
gboolean botw_declare_all (ItemEdit *edit, GError **error);

G_END_DECLS
