/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/csv.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Reads a table as spreadsheet programs save it, for the imports of items and of shops. */
typedef struct
{
  /* What messages call the table. */
  const char *name;
  char *text;
  CsvReader csv;
  /* The column headings, without blanks around them. */
  GPtrArray *headings;
} ItemSheetReader;

/* Finds the header, which is the first row with the heading "id" or, failing that, "shop". */
gboolean item_sheet_reader_open (ItemSheetReader *self, GBytes *table, GError **error);
void item_sheet_reader_clear (ItemSheetReader *self);

/* Finds a column by its heading, in any letter case. @column may be NULL. */
gboolean
item_sheet_reader_find_column (const ItemSheetReader *self, const char *heading, guint *column);

/* Returns for each column the one of the const ItemFields @fields that it is for, or NULL. A
 * heading that is no field and not among the @others is noted in @edit, or refused if it looks like
 * a typo. */
GPtrArray *item_sheet_reader_match_columns (const ItemSheetReader *self,
                                            const GPtrArray *fields,
                                            const char *const *others,
                                            ItemEdit *edit,
                                            GError **error);

/* Sets @cells to the next row that is not empty, or to NULL at the end. */
gboolean item_sheet_reader_next (ItemSheetReader *self, GPtrArray **cells, GError **error);

/* Puts the present row and @column before the message of @error, and returns FALSE. */
gboolean item_sheet_reader_fail (const ItemSheetReader *self, const char *column, GError **error);

/* The text in a column of a row, without blanks around it. */
char *item_sheet_dup_word (const GPtrArray *cells, guint column);

/* Reads a cell for the assignment's record and field. If it holds another value than the record,
 * @changed is set and the assignment has a reference to that value. */
gboolean item_sheet_read_cell (ItemProject *project,
                               const char *cell,
                               ItemAssignment *assignment,
                               gboolean *changed,
                               GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ItemSheetReader, item_sheet_reader_clear)

G_END_DECLS
