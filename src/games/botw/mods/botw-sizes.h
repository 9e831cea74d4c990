/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/rstb.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* From the root of a game or a mod ("content/", "01007EF00011E000/romfs/"). */
#define BOTW_SIZE_TABLE "System/Resource/ResourceSizeTable.product.srsizetable"

/* The root that @part lies under, and where its size table is or would be. Both are NULL if its
 * file is not laid out as in a mod. */
char *botw_sizes_get_root (const char *part);
char *botw_sizes_get_table_path (const char *part);

/* Whether the mod that @part lies in has a size table, or its game has. */
gboolean botw_sizes_have_table (ItemFiles *files, const char *part);

/* The table's name for @part: "GameData/ShopGameDataInfo.byml". */
char *botw_sizes_get_name (const char *part);

/* The entry that a resource of that @name needs, or 0 if the game keeps none for its kind. */
guint32 botw_sizes_estimate (const char *name, GBytes *contents, BinaryOrder order);

/* Adds to @outputs each size table that is too low for the @changed resources, which are
 * decompressed bytes by file or part. Entries are never lowered. A mod that has no table gets the
 * game's. */
gboolean botw_sizes_follow (ItemFiles *files,
                            const ItemFileSet *changed,
                            ItemFileSet *outputs,
                            GError **error);

/* Gives a mod that has no size table a copy of the game's, @stored, with the entries raised for
 * @part and for the flags and shops that the mod has beside it. */
gboolean botw_sizes_create_table (ItemEdit *edit, const char *part, GBytes *stored, GError **error);

G_END_DECLS
