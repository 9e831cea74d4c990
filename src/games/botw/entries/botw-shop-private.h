/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

/* The value that @node, of @source, stands for. */
BotwValue *botw_value_decode (Byml *source, const BymlNode *node);

/* The node for @self, with anything new allocated in @byml. */
BymlNode botw_value_encode (const BotwValue *self, Byml *byml);

/* Whether @node keeps its value in its slot, where the game's search reads a hash. */
gboolean botw_hash_decode (const BymlNode *node, BotwHash *hash);
BymlNode botw_hashes_encode (const GArray *hashes, Byml *byml);

G_END_DECLS
