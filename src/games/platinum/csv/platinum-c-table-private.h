/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-list.h"
#include "games/platinum/items/platinum-constants.h"

G_BEGIN_DECLS

/* An array of src/item.c that the game indexes by an item's id, or by its place in a run. Its rows
 * may stand in order or have designators. */

typedef enum
{
  PLATINUM_C_TABLE_IDS,
  PLATINUM_C_TABLE_MOVES,
  PLATINUM_C_TABLE_BERRIES,
  PLATINUM_C_TABLE_MAIL,
  PLATINUM_N_C_TABLES,
} PlatinumCTableId;

typedef struct
{
  /* Its place among the elements of the initializer, and its index in the array. */
  guint element;
  guint index;
  /* What stands between the square brackets, if anything, and after them. */
  CTokens designator;
  CTokens value;
} PlatinumCRow;

typedef struct
{
  PlatinumCTableId id;
  const char *name;
  /* The slots that the game looks up in it. There are none if @first is above @last. */
  guint first;
  guint last;
  /* NULL if the file has no such array, or an empty one. */
  CList *list;
  /* From a slot to its PlatinumCRow. */
  GHashTable *rows;
} PlatinumCTable;

/* @source may be NULL. */
PlatinumCTable *
platinum_c_table_new (PlatinumCTableId id, const CSource *source, PlatinumConstants *constants);
void platinum_c_table_free (PlatinumCTable *self);

gboolean platinum_c_table_covers (const PlatinumCTable *self, guint slot);
const PlatinumCRow *platinum_c_table_lookup (const PlatinumCTable *self, guint slot);

/* The text between the square brackets for the item @id. If no macro can paste that id together,
 * the designator names @whole_id. */
char *platinum_c_table_format_designator (const PlatinumCTable *self,
                                          const char *id,
                                          const char *whole_id);

/* These append to @edits, which is from text_edits_new(). Slots are those before the change. */
gboolean platinum_c_table_add_insertion (const PlatinumCTable *self,
                                         guint slot,
                                         const char *id,
                                         const char *value,
                                         GArray *edits,
                                         GError **error);
void platinum_c_table_add_replacement (const PlatinumCTable *self,
                                       const PlatinumCRow *row,
                                       const char *id,
                                       const char *value,
                                       GArray *edits);

/* The members of a row of sItemArchiveIDs. */
typedef enum
{
  PLATINUM_ID_DATA,
  PLATINUM_ID_SPRITE,
  PLATINUM_ID_PALETTE,
  PLATINUM_ID_GBA,
  PLATINUM_N_IDS,
} PlatinumIdMember;

/* A member that the row lacks gets no tokens, and so do all if @row is NULL. */
void platinum_c_row_split (const PlatinumCRow *row, CTokens members[PLATINUM_N_IDS]);

/* Formats @number like @model: in hexadecimal if that is hexadecimal. */
char *platinum_c_format_number (CTokens model, gint64 number);

G_END_DECLS
