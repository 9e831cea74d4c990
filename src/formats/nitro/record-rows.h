/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro.h"
#include "formats/text/text.h"

G_BEGIN_DECLS

/* The CSV files that csv2bin turns into archives, with the place of each cell. A row is one line.
 */

#define RECORD_ROWS_MAX_SIZE (4 * 1024 * 1024)

typedef struct
{
  guint line;
  /* Without its line ending. */
  TextSpan span;
  guint first_cell;
  /* Empty cells at the end do not count. */
  guint n_cells;
} RecordRow;

/* Flaws that Itemsmith can read but csv2bin cannot. */
typedef enum
{
  RECORD_FLAW_NONE,
  RECORD_FLAW_BOM,
  RECORD_FLAW_ONLY_COMMAS,
  RECORD_FLAW_NO_LAST_NEWLINE,
} RecordFlaw;

typedef struct
{
  GBytes *bytes;
  /* The names of the columns, and the RecordRows below them. */
  RecordRow header;
  GArray *rows;
  /* TextSpans, without the blanks and quotes around them. */
  GArray *cells;
  /* The first flaw. */
  RecordFlaw flaw;
  guint flaw_line;
} RecordRows;

RecordRows *record_rows_parse (GBytes *bytes, TextPosition *position, GError **error);
RecordRows *record_rows_ref (RecordRows *self);
void record_rows_unref (RecordRows *self);

/* NULL past the end. */
const RecordRow *record_rows_get (const RecordRows *self, gint64 index);

/* @column must be below the row's number of cells. */
TextSpan record_rows_get_span (const RecordRows *self, const RecordRow *row, guint column);
TextPosition record_rows_locate (const RecordRows *self, const RecordRow *row, guint column);
char *record_rows_dup_cell (const RecordRows *self, const RecordRow *row, guint column);

/* These append to @edits, which is from text_edits_new(). @index may be the number of rows. */
void
record_rows_add_insertion (const RecordRows *self, guint index, const char *line, GArray *edits);
void record_rows_add_removal (const RecordRows *self, guint index, GArray *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecordRows, record_rows_unref)

G_END_DECLS
