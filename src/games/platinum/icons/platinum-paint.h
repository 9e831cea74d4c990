/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/icons/platinum-art.h"

G_BEGIN_DECLS

/* Changes to an item's sprite and palette. */

typedef enum
{
  /* The item gets a sprite or palette of its own, and no other item changes. */
  PLATINUM_SHARED_FORK,
  PLATINUM_SHARED_REPLACE,
} PlatinumShared;

/* How many other items have a sprite or palette that is made from the same file as this one's. */
guint platinum_paint_count_sharers (ItemProject *project,
                                    const ItemRecord *record,
                                    PlatinumMemberKind kind);

/* Whether that file may be changed at all, which the blank icon and ready files may not. */
gboolean platinum_paint_can_replace (ItemProject *project,
                                     const ItemRecord *record,
                                     PlatinumMemberKind kind);

/* From each sprite's symbol to that of the palette that its first item has, or else of the next in
 * the order. @members keeps the strings. */
GHashTable *platinum_paint_find_usual_palettes (ItemProject *project,
                                                const PlatinumMembers *members);

/* Gives the item the sprite or the palette of @icon, in a file that is registered if it is new. */
gboolean platinum_paint (ItemEdit *edit,
                         const char *id,
                         const PlatinumIcon *icon,
                         PlatinumMemberKind kind,
                         PlatinumShared shared,
                         GError **error);

G_END_DECLS
