/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/icons/platinum-art.h"
#include "model/core/item-icon.h"

G_BEGIN_DECLS

/* The square in which the game's own sprites keep their art. Large images are fitted to it. */
#define PLATINUM_ART_SIDE 24

/* Makes an icon of the import's image, or of its NCGR and NCLR files, and fills in the import's
 * results. */
gboolean platinum_convert (ItemIconImport *import, PlatinumIcon *icon, GError **error);

G_END_DECLS
