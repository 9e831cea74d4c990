/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/catalog/botw-catalog.h"
#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

/* Finds the actors that users mean by what they type. */

/* Whether @id is in ActorInfo or has a pack. Without ActorInfo nothing can be ruled out, so every
 * id counts. */
gboolean botw_goods_exist (const BotwCatalog *catalog, const BotwGame *game, const char *id);

/* The id of the item that @text stands for: an id, or a name that only one item bears. Where
 * several actors stand for that item, it is the one that most of the @entries have. An unknown item
 * is ITEM_ERROR_UNKNOWN_ITEM, with a suggestion. */
char *botw_goods_resolve (const BotwCatalog *catalog,
                          const BotwGame *game,
                          const BotwTable *entries,
                          const char *text,
                          GError **error);

/* Sets the error for a @name that all the @ids bear. */
void botw_goods_fail_ambiguous (const char *name, const GPtrArray *ids, GError **error);

G_END_DECLS
