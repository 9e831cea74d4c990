/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-constants.h"
#include "games/platinum/uses/platinum-uses.h"

G_BEGIN_DECLS

typedef enum
{
  PLATINUM_USE_SHOP,
  PLATINUM_USE_HIDDEN,
  PLATINUM_USE_BALL,
  PLATINUM_USE_GIFT,
  PLATINUM_USE_SCRIPT,
  PLATINUM_USE_TRAINER,
  PLATINUM_USE_WILD,
  PLATINUM_USE_EVOLUTION,
  PLATINUM_USE_TRADE,
  PLATINUM_USE_PICKUP,
  PLATINUM_USE_CODE,
  PLATINUM_N_USES,
} PlatinumUseId;

/* One file and the places where it names items. Each is first taken for a name in code. A reader
 * that knows such files then explains those that it can. */
typedef struct
{
  const char *path;
  GBytes *text;
  PlatinumConstants *constants;
  /* ItemUses, by offset. */
  GPtrArray *uses;
} PlatinumMentions;

/* The use whose name begins at @place, a pointer into the text, or NULL. */
ItemUse *platinum_mentions_find (const PlatinumMentions *self, const char *place);

/* Gives @use its kind, lets its item be swapped, and takes @summary. */
void platinum_use_explain (ItemUse *use, PlatinumUseId kind, char *summary);

void platinum_explain_marts (const PlatinumMentions *mentions);
void platinum_explain_hidden (const PlatinumMentions *mentions);
void platinum_explain_pickup (const PlatinumMentions *mentions);
void platinum_explain_script (const PlatinumMentions *mentions);
void platinum_explain_trainer (const PlatinumMentions *mentions);
void platinum_explain_species (const PlatinumMentions *mentions);
void platinum_explain_trade (const PlatinumMentions *mentions);

gboolean platinum_use_set_tier (ItemEdit *edit, const ItemUse *use, guint tier, GError **error);
gboolean
platinum_use_set_quantity (ItemEdit *edit, const ItemUse *use, guint quantity, GError **error);

G_END_DECLS
