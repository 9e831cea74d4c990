/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-file-set.h"

G_BEGIN_DECLS

/* The list of what a save is about to do, as it is stored in the project's root. */

typedef enum
{
  ITEM_JOURNAL_OLD,
  ITEM_JOURNAL_NEW,
  ITEM_JOURNAL_N_SIDES
} ItemJournalSide;

typedef struct
{
  char *path;
  /* As item_bytes_hash() gives them. */
  char *hashes[ITEM_JOURNAL_N_SIDES];
} ItemJournalEntry;

/* A journal is an array that owns its ItemJournalEntries. */
GPtrArray *item_journal_new (const ItemFileSet *before, const ItemFileSet *after);
GBytes *item_journal_encode (const GPtrArray *journal);

/* A journal of a later version fails with ITEM_ERROR_UNSUPPORTED. */
GPtrArray *item_journal_decode (GBytes *bytes, GError **error);

G_END_DECLS
