/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/record-rows.h"

G_BEGIN_DECLS

/* How csv2bin packs the cells of a row into a record. Its format file has a line for each column:
 * "name:type[.bits][:header[:prefix]]". Errors are NITRO_ERRORs. */

#define RECORD_FORMAT_MAX_COLUMNS 512

typedef struct
{
  char *name;
  /* The header whose constants that start with @prefix the cells may name, or NULL. */
  char *header;
  char *prefix;
  /* The game's build skips its cells, which only label the rows. */
  gboolean is_label;
  /* It has no cells. */
  gboolean is_padding;
  /* The cells may be "true" and "false". */
  gboolean is_boolean;
  gboolean is_signed;
  /* Its type's size in bytes, and its width if it is a bit field. */
  guint size;
  guint bits;
  /* Its place in the record. */
  guint offset;
  guint shift;
  /* The numbers that fit. */
  gint64 minimum;
  gint64 maximum;
} RecordColumn;

typedef struct
{
  /* RecordColumns, one for each cell of a row. */
  GPtrArray *columns;
  /* A record's size, and how much of it and of the padding behind it the columns touch. */
  guint size;
  guint used;
} RecordFormat;

/* A column of @rows that the format file lacks counts as 32 bits, as it does for csv2bin. */
RecordFormat *
record_format_parse (GBytes *text, const RecordRows *rows, TextPosition *position, GError **error);
void record_format_free (RecordFormat *self);

/* The archive of @n_rows records. @numbers has a number for each column of each row. */
GBytes *record_format_encode (const RecordFormat *self,
                              const gint64 *numbers,
                              guint n_rows,
                              guint8 padding);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecordFormat, record_format_free)

G_END_DECLS
