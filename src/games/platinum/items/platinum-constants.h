/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-source.h"
#include "model/core/item-diagnostic.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

#define PLATINUM_ITEM_LIST_PATH "generated/items.txt"
#define PLATINUM_FLAG_LIST_PATH "generated/vars_flags.txt"
#define PLATINUM_ITEM_CONSTANTS_PATH "include/constants/items.h"

typedef enum
{
  /* Every member of the list, with the unused slots and a closing MAX_ITEMS. */
  PLATINUM_FAMILY_ITEM,
  PLATINUM_FAMILY_HOLD_EFFECT,
  PLATINUM_FAMILY_MOVE,
  PLATINUM_FAMILY_TYPE,
  PLATINUM_FAMILY_FLAG,
  PLATINUM_FAMILY_GBA_ITEM,
  /* POCKET_*, with POCKET_MAX and POCKET_LIST_END. */
  PLATINUM_FAMILY_POCKET,
  PLATINUM_FAMILY_BATTLE_POCKET,
  PLATINUM_FAMILY_PLUCK_EFFECT,
  PLATINUM_FAMILY_FLING_EFFECT,
  PLATINUM_FAMILY_USE_FUNC,
  /* FIRST_*_IDX and LAST_*_IDX. */
  PLATINUM_FAMILY_ITEM_RANGE,
  PLATINUM_FAMILY_FIRMNESS,
  /* *_POCKET_SIZE. */
  PLATINUM_FAMILY_POCKET_SIZE,
  PLATINUM_N_FAMILIES,
} PlatinumFamilyId;

typedef struct
{
  const char *name;
  gint64 value;
  /* Its line, the span of its name and, for a #define, the tokens of its value. */
  const CSymbol *symbol;
} PlatinumConstant;

/* The names that one field, or one table, may hold. */
typedef struct
{
  const char *path;
  /* NULL if the file is missing or broken. The family is then empty, and a diagnostic says why. */
  const CSource *source;
  /* In file order, each name once. */
  const PlatinumConstant *members;
  guint n_members;
  /* What is wrong with the file or with a member. */
  GPtrArray *diagnostics;
} PlatinumFamily;

const PlatinumConstant *platinum_family_lookup (const PlatinumFamily *self, const char *name);
TextPosition platinum_family_locate (const PlatinumFamily *self, const PlatinumConstant *member);

/* The first name with that value, or NULL. */
const char *platinum_family_find_name (const PlatinumFamily *self, gint64 value);

/* Sets the error for a @name that the field @key cannot have, and returns FALSE. @self may be NULL.
 */
gboolean platinum_family_fail_unknown (const PlatinumFamily *self,
                                       const char *key,
                                       const char *name,
                                       GError **error);

/* The name that @name is most likely a misspelling of, or NULL. */
const char *platinum_family_suggest (const PlatinumFamily *self, const char *name);

/* The names and values that a checkout defines. A family is read when it is first asked for. Any
 * thread may ask. */
typedef struct _PlatinumConstants PlatinumConstants;

/* Returns a reference to @previous, which may be NULL, if none of its files differs in @files. So
 * the same pointer means the same constants. */
PlatinumConstants *platinum_constants_new (ItemFiles *files, PlatinumConstants *previous);

/* Takes the items from @header, a C header with "enum Item", which diagnostics call @path. */
PlatinumConstants *
platinum_constants_new_with_header (ItemFiles *files, const char *path, GBytes *header);

PlatinumConstants *platinum_constants_ref (PlatinumConstants *self);
void platinum_constants_unref (PlatinumConstants *self);

/* Never NULL. */
const PlatinumFamily *platinum_constants_get (PlatinumConstants *self, PlatinumFamilyId id);

/* Works out @tokens of @source, which may name its own constants, items and those of
 * constants/items.h. */
gboolean platinum_constants_evaluate (
  PlatinumConstants *self, const CSource *source, CTokens tokens, gint64 *value, GError **error);

/* Appends the diagnostics of all families, those of a shared file once. */
void platinum_constants_check (PlatinumConstants *self, GPtrArray *diagnostics);

/* The members of enum Item that are items or unused slots come first: how many they are. */
guint platinum_count_slots (const PlatinumFamily *items);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumConstants, platinum_constants_unref)

G_END_DECLS
