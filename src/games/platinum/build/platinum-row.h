/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/build/platinum-encode.h"

G_BEGIN_DECLS

typedef enum
{
  PLATINUM_MESSAGE_NAME,
  PLATINUM_MESSAGE_PLURAL,
  PLATINUM_MESSAGE_WITH_ARTICLE,
  PLATINUM_MESSAGE_DESCRIPTION,
  PLATINUM_N_MESSAGES,
} PlatinumMessage;

/* What one item or unused slot adds to the built files. It does not need the item once it is made.
 */
typedef struct
{
  /* An unused slot has no records. */
  gboolean is_item;
  PlatinumKind kind;
  guint8 record[PLATINUM_ITEM_RECORD_SIZE];
  guint8 berry_record[PLATINUM_BERRY_RECORD_SIZE];
  /* The names of C constants. Only a machine has a move. */
  char *sprite;
  char *palette;
  char *gba_id;
  char *move;
  /* The JSON member that each text bank has for it. */
  char *messages[PLATINUM_N_MESSAGES];
} PlatinumRow;

/* @values must have no errors. */
void platinum_row_init (PlatinumRow *self, const PlatinumValues *values);

/* An array of @count zeroed PlatinumRows, which it clears in the end. */
GArray *platinum_rows_new (guint count);

G_END_DECLS
