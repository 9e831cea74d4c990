/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "csv"

#include "config.h"

#include "formats/text/csv.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK (CsvError, csv_error)

/* The length of the CRLF, CR or LF at the start of @text, or 0. */
static gsize
line_break_length (const char *text)
{
  if (text[0] == '\r')
    return text[1] == '\n' ? 2 : 1;

  return text[0] == '\n' ? 1 : 0;
}

/* Reads from after an opening quote to after the closing one. Returns FALSE if there is none. */
static gboolean
read_quoted (CsvReader *reader, GString *cell)
{
  for (const char *c = reader->next; *c != '\0'; c++)
    {
      if (c[0] == '"' && c[1] != '"')
        {
          reader->next = c + 1;
          return TRUE;
        }

      /* Two quotes stand for one, and CRLF for LF. */
      if (c[0] == '"' || line_break_length (c) == 2)
        c++;
      g_string_append_c (cell, *c);
    }

  return FALSE;
}

/* Reads up to the next separator or line break. Returns NULL if a quote is never closed. Spaces
 * around quotes are dropped, and any other text after the closing quote joins the cell. */
static char *
read_cell (CsvReader *reader)
{
  const char ends[] = { reader->separator, '\r', '\n', '\0' };
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *start = reader->next + strspn (reader->next, " ");
  gsize length;

  if (reader->padded)
    reader->next = start;

  if (*start == '"')
    {
      reader->next = start + 1;
      if (!read_quoted (reader, cell))
        return NULL;
      reader->next += strspn (reader->next, " ");
    }

  length = strcspn (reader->next, ends);
  g_string_append_len (cell, reader->next, length);
  reader->next += length;

  return g_string_free_and_steal (g_steal_pointer (&cell));
}

GPtrArray *
csv_read_row (CsvReader *reader, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (reader != NULL, NULL);

  if (*reader->next == '\0')
    return NULL;

  reader->row++;
  for (;; reader->next++)
    {
      char *cell = read_cell (reader);

      if (cell == NULL)
        {
          g_set_error (error, CSV_ERROR, CSV_ERROR_OPEN_QUOTE,
                       _ ("row %u, column %u: a quote is never closed"), reader->row,
                       cells->len + 1);
          return NULL;
        }

      g_ptr_array_add (cells, cell);
      if (*reader->next != reader->separator)
        break;
    }

  reader->next += line_break_length (reader->next);

  return g_steal_pointer (&cells);
}

void
csv_append_row (GString *out, const GPtrArray *cells)
{
  g_return_if_fail (out != NULL);
  g_return_if_fail (cells != NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      /* Spreadsheets may be set to split at semicolons and tabs too. */
      gboolean quoted =
        strpbrk (cell, ",;\t\"\r\n") != NULL || cell[0] == ' ' || g_str_has_suffix (cell, " ");

      if (i > 0)
        g_string_append_c (out, ',');
      if (quoted)
        g_string_append_c (out, '"');

      for (; *cell != '\0'; cell++)
        {
          if (*cell == '"')
            g_string_append_c (out, '"');
          g_string_append_c (out, *cell);
        }

      if (quoted)
        g_string_append_c (out, '"');
    }

  g_string_append (out, "\r\n");
}

/* Whether a spreadsheet would take @text for something else than text. The guard against that is an
 * apostrophe in front. */
static gboolean
needs_guard (const char *text)
{
  /* Apostrophes are passed over, so that "'=1" gets a second one and is read back with its own. */
  const char *start = text + strspn (text, "' \t\r\n");
  gboolean is_formula = text[0] == '\t' || text[0] == '\r' || strspn (start, "=+-@") > 0;
  gboolean is_number_or_date = strpbrk (start, "0123456789") != NULL &&
                               start[strspn (start, "0123456789.,:/%$()+-eE ")] == '\0';
  gboolean is_truth_value =
    g_ascii_strcasecmp (start, "true") == 0 || g_ascii_strcasecmp (start, "false") == 0;

  return is_formula || is_number_or_date || is_truth_value;
}

/* Whether the first character of @cell is a guard, and no part of the text. */
static gboolean
is_guarded (const char *cell)
{
  return cell[0] == '\'' && needs_guard (cell + strspn (cell, "'"));
}

char *
csv_guard_text (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return g_strconcat (needs_guard (text) || is_guarded (text) ? "'" : "", text, NULL);
}

const char *
csv_unguard_text (const char *cell)
{
  g_return_val_if_fail (cell != NULL, NULL);

  return is_guarded (cell) ? cell + 1 : cell;
}
