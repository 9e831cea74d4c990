/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-constants.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

#define PLATINUM_MAX_USES 500000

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

extern const ItemUseKind platinum_use_kinds[PLATINUM_N_USES];

/* The ItemUse.swap of every use that has one. */
extern const ItemField platinum_use_item_field;

/* What one file says about items. A *mention* is a word that starts with ITEM_. Whether it is an
 * item, another constant or a mistake depends on the other files, so all are kept. Each starts as a
 * plain name in code. The readers then *explain* those that they recognize, which gives them a kind
 * and a summary. */
typedef struct
{
  char *path;
  /* An ItemUse for each mention, by offset. */
  GPtrArray *uses;
  /* The set of those ItemUses that the game's build needs to be defined. One in a comment is not.
   */
  GHashTable *required;
  /* The ITEM_ names that the file defines. */
  GPtrArray *defined;
  /* The file must be read again when the list of items changes. */
  gboolean depends_on_items;
  /* Why the file could not be read, or NULL. */
  GError *error;

  /* These are only there while the readers run. */
  ItemFiles *files;
  PlatinumConstants *constants;
  GBytes *text;
  GPtrArray *unnamed;
} PlatinumMentions;

/* Finds the mentions in @text, which may be NULL. Finish with platinum_mentions_end(). */
PlatinumMentions *platinum_mentions_begin (ItemFiles *files,
                                           PlatinumConstants *constants,
                                           const char *path,
                                           GBytes *text);
void platinum_mentions_end (PlatinumMentions *self);

PlatinumMentions *platinum_mentions_ref (PlatinumMentions *self);
void platinum_mentions_unref (PlatinumMentions *self);

/* The use whose name begins at @place, a pointer into the text, or NULL. */
ItemUse *platinum_mentions_find (const PlatinumMentions *self, const char *place);

/* Adds a use where @token stands for the item @id without being its name, as a number does. */
ItemUse *platinum_mentions_add (PlatinumMentions *self, const char *id, const CToken *token);

/* Gives @use its kind, lets its item be swapped, and takes @summary. */
void platinum_use_explain (ItemUse *use, PlatinumUseId kind, char *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumMentions, platinum_mentions_unref)

G_END_DECLS
