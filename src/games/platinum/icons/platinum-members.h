/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/meson-list.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

#define PLATINUM_SPRITE_KEY "icon.sprite"
#define PLATINUM_PALETTE_KEY "icon.palette"

/* The members of the icon archive, as item_icon.order and a meson.build name them. Checkouts from
 * before September 2025 have only the built archive, whose members go by their numbers. */

/* Where a checkout keeps its icons. */
typedef struct
{
  /* item_icon.order, or else the built archive. */
  const char *order_path;
  /* The members' sources, and the meson.build that lists them. Both are NULL for a built archive.
   */
  const char *folder;
  const char *list_path;
} PlatinumIconLayout;

const PlatinumIconLayout *platinum_icon_layout_find (ItemFiles *files);

typedef enum
{
  PLATINUM_MEMBER_SPRITE,
  PLATINUM_MEMBER_PALETTE,
  PLATINUM_MEMBER_CELL,
  PLATINUM_MEMBER_ANIMATION,
  PLATINUM_MEMBER_OTHER,
} PlatinumMemberKind;

/* The kinds that an item names come first. */
#define PLATINUM_N_ICON_PARTS 2

typedef struct
{
  /* Of the member, and of the file that it is made from: ".NCGR" and ".png". */
  const char *extension;
  const char *source_extension;
  /* The lists of icons/meson.build for sources, and for ready files. */
  const char *source_list;
  const char *ready_list;
  /* The field that names such a member. */
  const char *key;
} PlatinumMemberType;

const PlatinumMemberType *platinum_member_type (PlatinumMemberKind kind);
PlatinumMemberKind platinum_member_kind_of (const char *name);

typedef struct
{
  /* "potion.NCGR", and as items and C code write it, "potion_NCGR". */
  char *name;
  char *symbol;
  PlatinumMemberKind kind;
  guint index;
  guint line;
  /* An earlier member has the same name. */
  gboolean repeated;
} PlatinumMember;

typedef struct
{
  /* PlatinumMembers in order, and by symbol. */
  GPtrArray *members;
  GHashTable *symbols;
  /* ItemChoices, by kind. */
  GPtrArray *choices[PLATINUM_N_ICON_PARTS];
  /* The first line that has a byte order mark or is empty, which breaks the game's build. */
  guint untidy_line;
  /* Of a built archive: the GBytes of each member. Otherwise NULL. */
  GPtrArray *contents;
} PlatinumOrder;

typedef struct
{
  /* MesonEntries in order, and by the name of the member that each makes. */
  GArray *entries;
  GHashTable *makers;
} PlatinumIconList;

typedef struct
{
  ItemFiles *files;
  const PlatinumIconLayout *layout;
  /* All members of the archive, and those alone that item_icon.order names. The game's build packs
   * whatever else the meson.build makes after them, sorted by name. Such a member has no line. */
  PlatinumOrder *order;
  PlatinumOrder *named;
  /* NULL if the project has none. */
  PlatinumIconList *list;
} PlatinumMembers;

/* Cheap for files that were read before. */
PlatinumMembers *platinum_members_new (ItemFiles *files, GError **error);
void platinum_members_free (PlatinumMembers *self);

/* The member of @kind that @symbol, which may be NULL, stands for, or NULL. */
const PlatinumMember *
platinum_members_lookup (const PlatinumMembers *self, PlatinumMemberKind kind, const char *symbol);

/* Like platinum_members_lookup(), with a "did you mean" in the error. */
const PlatinumMember *platinum_members_find (const PlatinumMembers *self,
                                             PlatinumMemberKind kind,
                                             const char *symbol,
                                             GError **error);

/* The symbol that @symbol is most likely a misspelling of, or NULL. */
const char *
platinum_members_closest (const PlatinumMembers *self, PlatinumMemberKind kind, const char *symbol);

/* The path of the file that the member @name is made from, or should be. */
char *platinum_members_dup_source (const PlatinumMembers *self, const char *name);

/* Sorted names of what icons/meson.build makes and item_icon.order lacks. The game's build packs
 * these last. */
GStrv platinum_members_list_unordered (const PlatinumMembers *self);

/* Whether a new member @stem of @kind would clash with no member, list entry or file, in any letter
 * case. */
gboolean
platinum_members_is_free (const PlatinumMembers *self, const char *stem, PlatinumMemberKind kind);

char *platinum_member_name_to_symbol (const char *name);

/* Appends the member @name to item_icon.order, which renumbers no other. */
gboolean platinum_members_append (ItemEdit *edit, const char *name, GError **error);

/* Puts @contents into the built archive as member @index, which may be one past the last. */
gboolean platinum_members_store (
  const PlatinumMembers *self, ItemEdit *edit, guint index, GBytes *contents, GError **error);

/* Lists the file @name in icons/meson.build, if the project has one. */
gboolean platinum_members_list_file (ItemEdit *edit, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumMembers, platinum_members_free)

G_END_DECLS
