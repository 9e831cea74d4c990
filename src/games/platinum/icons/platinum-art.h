/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/jasc.h"
#include "formats/nitro/ncgr.h"
#include "formats/nitro/nclr.h"
#include "games/platinum/icons/platinum-members.h"

G_BEGIN_DECLS

/* The files that the icon archive is made from. */

#define PLATINUM_ICON_DEPTH 4
#define PLATINUM_ICON_COLORS 16

/* An icon as the game holds it. Index 0 is transparent. */
typedef struct
{
  Ncgr sprite;
  Nclr palette;
} PlatinumIcon;

Image *platinum_icon_render (const PlatinumIcon *self);

/* The icon's sprite as a 4-bit indexed PNG, or its palette as JASC. */
GBytes *platinum_icon_encode_source (const PlatinumIcon *self, PlatinumMemberKind kind);

/* The icon's sprite as NCGR, or its palette as NCLR. */
GBytes *platinum_icon_encode_member (const PlatinumIcon *self, PlatinumMemberKind kind);
gboolean platinum_icon_decode_member (PlatinumIcon *self,
                                      PlatinumMemberKind kind,
                                      GBytes *bytes,
                                      GError **error);

/* What is wrong with a file that can still be read. */
typedef enum
{
  PLATINUM_FLAW_NONE,
  /* A PNG that is not 4 bits deep. */
  PLATINUM_FLAW_DEPTH,
  PLATINUM_FLAW_BOM,
  PLATINUM_FLAW_LINE_END,
  PLATINUM_FLAW_SPACING,
  PLATINUM_FLAW_FEW_COLORS,
} PlatinumFlaw;

/* One such file, converted. */
typedef struct
{
  /* The member's bytes, or else why there are none. */
  GBytes *member;
  GError *error;
  PlatinumFlaw flaw;
  /* Of the error or the flaw. */
  TextPosition position;
} PlatinumArt;

/* Never NULL. Cheap for a file that was read before. */
PlatinumArt *platinum_art_read (ItemFiles *files, const char *path, PlatinumMemberKind kind);
PlatinumArt *platinum_art_read_member (const PlatinumMembers *members,
                                       const PlatinumMember *member);
void platinum_art_unref (PlatinumArt *self);

/* The PlatinumArt of each member that item_icon.order names, read on all cores. NULL if cancelled.
 */
GPtrArray *platinum_art_read_all (const PlatinumMembers *members, ItemJob *job, GError **error);

/* The icon of a sprite's and a palette's symbol. */
gboolean platinum_art_load_icon (const PlatinumMembers *members,
                                 const char *const symbols[PLATINUM_N_ICON_PARTS],
                                 PlatinumIcon *icon,
                                 GError **error);

/* The icon of those that the item names. */
gboolean platinum_art_load_item (ItemProject *project,
                                 const ItemRecord *record,
                                 PlatinumIcon *icon,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumArt, platinum_art_unref)

G_END_DECLS
