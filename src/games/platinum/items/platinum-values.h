/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-item.h"

G_BEGIN_DECLS

/* What an item is to the game, going by its use and its pocket. */
typedef enum
{
  PLATINUM_KIND_PLAIN,
  PLATINUM_KIND_STONE,
  PLATINUM_KIND_BERRY,
  /* These have no itemUseParams. */
  PLATINUM_KIND_BALL,
  PLATINUM_KIND_ROD,
  PLATINUM_KIND_MAIL,
  PLATINUM_KIND_MACHINE,
  /* The use cannot be read. */
  PLATINUM_KIND_UNKNOWN,
  PLATINUM_N_KINDS,
} PlatinumKind;

/* The number of a constant that is unknown or does not fit. */
#define PLATINUM_NO_CONSTANT (-1)

#define PLATINUM_NO_GBA_ITEM "GBA_ITEM_NONE"

/* An item as the build reads it. */
typedef struct
{
  /* NULL for an unused slot. */
  const PlatinumItem *item;
  PlatinumKind kind;
  /* By PlatinumFieldId: a number, a constant's value, or 1 for true and for a section that counts.
   * It is 0 for what is absent, ignored or of the wrong type or range. */
  gint32 numbers[PLATINUM_N_FIELDS];
} PlatinumValues;

/* Whether the build reads a field of the outermost object for an item of this kind. */
gboolean platinum_kind_reads (PlatinumKind kind, PlatinumFieldId id);

/* Appends to @errors all that keeps the item from being built. The names that only a compiler
 * resolves, those of the icon and the Generation III item, need only be names. A file of constants
 * that cannot be read is the caller's to report. */
void platinum_values_read (PlatinumValues *self,
                           const PlatinumItem *item,
                           PlatinumConstants *constants,
                           GPtrArray *errors);

/* The constant that a string field names. If there is none, this appends the error. */
const PlatinumConstant *platinum_item_require_constant (const PlatinumItem *item,
                                                        PlatinumFieldId id,
                                                        PlatinumConstants *constants,
                                                        GPtrArray *errors);

/* Appends an error if the game's tables could not be indexed by the items' ids. */
void platinum_check_slots (const PlatinumFamily *items, GPtrArray *errors);

/* Whether @name can stand in C as one name. */
gboolean platinum_is_identifier (const char *name);

G_END_DECLS
