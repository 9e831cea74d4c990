/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CSV_ERROR (csv_error_quark ())

typedef enum
{
  CSV_ERROR_OPEN_QUOTE,
} CsvError;

/* Reads rows from a text that ends with NUL. */
typedef struct
{
  const char *next;
  char separator;
  /* The last row read, counted as a spreadsheet does, from 1. */
  guint row;
  /* A space follows each separator, and is no part of the cell. */
  gboolean padded;
} CsvReader;

GQuark csv_error_quark (void);

/* The cells of the next row, or NULL at the end or on an error. A CRLF in a cell becomes "\n". */
GPtrArray *csv_read_row (CsvReader *reader, GError **error);

/* Appends a row with commas, as in RFC 4180. */
void csv_append_row (GString *out, const GPtrArray *cells);

/* Puts an apostrophe before text that a spreadsheet would take for a formula, a number, a date or
 * a truth value, and takes it off again. */
char *csv_guard_text (const char *text);
const char *csv_unguard_text (const char *cell);

G_END_DECLS
