/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/platinum-art.h"

G_BEGIN_DECLS

/* Changes to an item's sprite and palette. */

typedef enum
{
  /* The item gets a sprite or palette of its own, and no other item changes. */
  PLATINUM_SHARED_FORK,
  PLATINUM_SHARED_REPLACE,
} PlatinumShared;

/* The other ItemRecords whose sprite or palette is made from the same file as the item's. */
GPtrArray *platinum_paint_list_sharers (ItemProject *project,
                                        const ItemRecord *record,
                                        PlatinumMemberKind kind);

/* Gives the item the sprite or the palette of @icon, in a file that is registered if it is new. */
gboolean platinum_paint (ItemEdit *edit,
                         const char *id,
                         const PlatinumIcon *icon,
                         PlatinumMemberKind kind,
                         PlatinumShared shared,
                         GError **error);

G_END_DECLS
