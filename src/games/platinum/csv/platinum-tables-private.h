/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/message-bank.h"
#include "games/platinum/csv/platinum-c-table-private.h"
#include "games/platinum/csv/platinum-csv-file-private.h"
#include "games/platinum/icons/platinum-members.h"

G_BEGIN_DECLS

/* All the files that hold the items of a CSV checkout, as one snapshot has them. It never changes.
 *
 * An item's id indexes the four text banks and sItemArchiveIDs. That table has the item's icon, and
 * its data id, which is its row of pl_item_data.csv. The place of a TM or a berry in its run
 * indexes sTMHMMoves or nuts_data.csv. */

#define PLATINUM_ITEM_CODE_PATH "src/item.c"

/* The game's text for what has no name. */
#define PLATINUM_NAMELESS "???"

/* Each bank has the text of the field with its number. That of the article has the name too. */
#define PLATINUM_N_BANKS (PLATINUM_FIELD_DESCRIPTION + 1)

typedef struct
{
  char *path;
  /* NULL if the file cannot be read. */
  MessageBank *messages;
} PlatinumBank;

typedef struct
{
  PlatinumConstants *constants;
  const PlatinumFamily *items;
  guint n_slots;
  PlatinumCsvFile *csv[PLATINUM_N_CSV_FILES];
  PlatinumBank banks[PLATINUM_N_BANKS];
  PlatinumSource *code;
  PlatinumCTable *c_tables[PLATINUM_N_C_TABLES];
  /* NULL if the icons cannot be read. */
  PlatinumMembers *icons;
  /* By slot. It is -1 where sItemArchiveIDs does not say. */
  gint64 *data_ids;
  /* ItemDiagnostics on the files that cannot be read. */
  GPtrArray *errors;
} PlatinumTables;

/* It fails only if the files are not of this layout. @previous may be NULL. */
PlatinumTables *platinum_tables_load (ItemFiles *files,
                                      PlatinumConstants *constants,
                                      const PlatinumTables *previous,
                                      GError **error);
void platinum_tables_free (PlatinumTables *self);

/* A project of this layout keeps its tables. platinum_tables_get() is NULL for any other. */
void platinum_tables_attach (PlatinumTables *self, ItemProject *project);
const PlatinumTables *platinum_tables_get (ItemProject *project);

guint platinum_tables_get_slot (const PlatinumTables *self, const char *id);

/* A slot with an ITEM_UNUSED_ name is an item too if a hack has given it a row of its own. */
gboolean platinum_tables_has_item (const PlatinumTables *self, guint slot);

/* The index of the slot's row in that file, which need not exist, or -1. */
gint64 platinum_tables_get_row_index (const PlatinumTables *self, PlatinumCsvId file, guint slot);
const RecordRow *
platinum_tables_get_row (const PlatinumTables *self, PlatinumCsvId file, guint slot);

/* NULL if the bank lacks it. */
const Message *
platinum_tables_get_message (const PlatinumTables *self, PlatinumFieldId bank, guint slot);

/* The slot's expression for its sprite, palette, Generation III item or move, if it has one. */
CTokens platinum_tables_get_code (const PlatinumTables *self, PlatinumFieldId id, guint slot);
gboolean platinum_tables_evaluate (const PlatinumTables *self, CTokens tokens, gint64 *number);

/* A floating value that writes the message again, or NULL if @message is. */
GVariant *platinum_message_to_value (const Message *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumTables, platinum_tables_free)

G_END_DECLS
