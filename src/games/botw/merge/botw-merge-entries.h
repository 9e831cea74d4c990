/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

typedef enum
{
  /* One mod removes an entry that another changes, or their versions differ and one is malformed.
   */
  BOTW_CONFLICT_PRESENCE,
  BOTW_CONFLICT_DEALER,
  BOTW_CONFLICT_ITEM,
  /* Cells against following the dealer, or removals that together leave no cell. */
  BOTW_CONFLICT_AREAS,
  BOTW_CONFLICT_UNKNOWN_KEYS,
} BotwConflictKind;

/* What one mod wants. */
typedef struct
{
  /* Its position among the mods. */
  guint mod;
  char *text;
} BotwOption;

typedef struct
{
  guint32 hash;
  BotwConflictKind kind;
  /* The entry's dealer and item, for people. */
  char *title;
  /* BotwOptions, in the order of the mods, and the position of the one to take. */
  GArray *options;
  guint chosen;
} BotwConflict;

/* An array that owns its BotwConflicts. */
GPtrArray *botw_conflicts_new (void);

/* What the mods disagree on: a field's key, or translated words. */
const char *botw_conflict_get_subject (const BotwConflict *self);

/* @base with what each of the BotwShops in @mods changes in it. All must have passed
 * botw_repair_require_paired().
 *
 * An empty @conflicts is filled in, and the first option of each is taken. To take others, set
 * their "chosen" and call again with the same arguments. */
BotwShop *botw_merge (const BotwShop *base, const GPtrArray *mods, GPtrArray *conflicts);

G_END_DECLS
