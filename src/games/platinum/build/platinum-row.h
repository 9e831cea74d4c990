/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"

G_BEGIN_DECLS

#define PLATINUM_ITEM_RECORD_SIZE 34
#define PLATINUM_BERRY_RECORD_SIZE 12

typedef enum
{
  PLATINUM_BANK_NAMES,
  PLATINUM_BANK_PLURALS,
  PLATINUM_BANK_WITH_ARTICLES,
  PLATINUM_BANK_DESCRIPTIONS,
  PLATINUM_N_BANKS,
} PlatinumBank;

/* What one slot adds to the outputs. It needs neither the item's file nor the other slots. */
typedef struct
{
  gboolean has_file;
  PlatinumKind kind;
  guint8 record[PLATINUM_ITEM_RECORD_SIZE];
  guint8 berry[PLATINUM_BERRY_RECORD_SIZE];
  char *sprite;
  char *palette;
  char *gba_id;
  /* Its entry in the list of its kind: a machine's move, or else the item's id. */
  char *entry;
  /* The member that follows "id" in each text bank, as JSON. */
  char *messages[PLATINUM_N_BANKS];
} PlatinumRow;

/* @values must have no errors. */
void platinum_row_init (PlatinumRow *self, const PlatinumValues *values);
void platinum_row_clear (PlatinumRow *self);

/* @ordinal counts the earlier items of the same kind. */
GBytes *platinum_row_encode (const PlatinumRow *self, guint ordinal);

/* An array of @count zeroed PlatinumRows that clears them. */
GArray *platinum_rows_new (guint count);

G_END_DECLS
