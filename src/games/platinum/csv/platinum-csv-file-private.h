/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/record-format.h"
#include "games/platinum/items/platinum-fields.h"
#include "games/platinum/items/platinum-source.h"

G_BEGIN_DECLS

/* pl_item_data.csv or nuts_data.csv with its format file, and the field that each column holds. */

/* The number of naturalGiftType that stands for null. */
#define PLATINUM_NO_GIFT_TYPE 31

typedef struct
{
  const RecordColumn *format;
  /* The field, with this column's limits. It is NULL for a label, and for a flag that follows. */
  const ItemField *field;
  /* PLATINUM_FIELD_NONE for those, and for a column that a hack has added. */
  PlatinumFieldId id;
  /* The field that this flag follows from, or PLATINUM_FIELD_NONE. */
  PlatinumFieldId follows;
  /* The file of the constants that its cells may name, or NULL. */
  PlatinumSource *header;
} PlatinumColumn;

typedef struct
{
  const char *path;
  PlatinumConstants *constants;
  /* NULL if either file cannot be read. There are then no columns. */
  RecordRows *rows;
  RecordFormat *format;
  GBytes *format_text;
  /* PlatinumColumns, one for each cell of a row. */
  GArray *columns;
} PlatinumCsvFile;

typedef enum
{
  PLATINUM_CSV_ITEMS,
  PLATINUM_CSV_BERRIES,
  PLATINUM_N_CSV_FILES,
} PlatinumCsvId;

/* Appends to @errors why a file cannot be read. @previous may be NULL. */
PlatinumCsvFile *platinum_csv_file_load (PlatinumCsvId id,
                                         ItemFiles *files,
                                         PlatinumConstants *constants,
                                         const PlatinumCsvFile *previous,
                                         GPtrArray *errors);
void platinum_csv_file_free (PlatinumCsvFile *self);

/* Whether a row means the same in both. */
gboolean platinum_csv_file_has_same_columns (const PlatinumCsvFile *a, const PlatinumCsvFile *b);

/* NULL if there is no such row, or if it does not have a cell for each column. */
const RecordRow *platinum_csv_file_get_row (const PlatinumCsvFile *self, gint64 index);

const PlatinumColumn *platinum_csv_file_get_column (const PlatinumCsvFile *self, guint index);

/* The index of the column that holds the field @key, or -1. */
int platinum_csv_file_find_column (const PlatinumCsvFile *self, const char *key);

/* The number that the text of a cell stands for. */
gboolean platinum_csv_file_read_number (const PlatinumCsvFile *self,
                                        const PlatinumColumn *column,
                                        const char *cell,
                                        gint64 *number);

/* Whether csv2bin takes a cell that platinum_csv_file_read_number() takes. */
gboolean platinum_column_tool_reads (const PlatinumColumn *column, const char *cell);
gboolean platinum_column_holds (const PlatinumColumn *column, gint64 number);

/* The field's value, floating, for a cell with @number. It is NULL for null. */
GVariant *platinum_csv_file_make_value (const PlatinumCsvFile *self,
                                        const PlatinumColumn *column,
                                        const char *cell,
                                        gint64 number);

/* The reverse. It fails if the name is unknown or the number does not fit. */
gboolean platinum_csv_file_value_to_number (const PlatinumCsvFile *self,
                                            const PlatinumColumn *column,
                                            GVariant *value,
                                            gint64 *number,
                                            GError **error);

/* @number, spelled as @old_cell is. @name, which may be NULL, is the constant to prefer. */
char *platinum_csv_file_format_cell (const PlatinumCsvFile *self,
                                     const PlatinumColumn *column,
                                     const char *old_cell,
                                     gint64 number,
                                     const char *name);

/* Appends the column's constants that fit it and that @choices lacks. It skips members of the
 * field's family that a JSON item file could hold, since the caller has decided on those
 * already. */
void platinum_csv_file_add_choices (const PlatinumCsvFile *self,
                                    const PlatinumColumn *column,
                                    GPtrArray *choices);

G_END_DECLS
