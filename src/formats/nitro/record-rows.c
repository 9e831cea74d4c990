/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "record-rows"

#include "config.h"

#include "formats/nitro/record-rows.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/nitro/narc.h"
#include "formats/text/text-edits.h"

RecordRows *
record_rows_ref (RecordRows *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
record_rows_clear (gpointer self)
{
  RecordRows *rows = self;

  g_bytes_unref (rows->bytes);
  g_array_unref (rows->rows);
  g_array_unref (rows->cells);
}

void
record_rows_unref (RecordRows *self)
{
  g_atomic_rc_box_release_full (self, record_rows_clear);
}

static TextSpan
trim (const char *data, TextSpan cell)
{
  while (cell.start < cell.end && strchr (" \t\"", data[cell.start]) != NULL)
    cell.start++;
  while (cell.start < cell.end && strchr (" \t\"", data[cell.end - 1]) != NULL)
    cell.end--;

  return cell;
}

static void
split_row (RecordRows *self, const char *data, RecordRow *row)
{
  gboolean quoted = FALSE;
  gsize start = row->span.start;

  row->first_cell = self->cells->len;
  for (gsize end = start; end <= row->span.end; end++)
    {
      TextSpan cell;

      if (end < row->span.end)
        {
          quoted ^= data[end] == '"';
          if (quoted || data[end] != ',')
            continue;
        }

      cell = trim (data, (TextSpan){ start, end });
      g_array_append_val (self->cells, cell);
      if (cell.end > cell.start)
        row->n_cells = self->cells->len - row->first_cell;
      start = end + 1;
    }

  g_array_set_size (self->cells, row->first_cell + row->n_cells);
}

static void
note_flaw (RecordRows *self, RecordFlaw flaw, guint line)
{
  if (self->flaw != RECORD_FLAW_NONE)
    return;

  self->flaw = flaw;
  self->flaw_line = line;
}

static void
read_lines (RecordRows *self)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (self->bytes, &size);
  gsize start = text_bom_length (self->bytes);

  if (start > 0)
    note_flaw (self, RECORD_FLAW_BOM, 1);

  for (guint line = 1; start < size; line++)
    {
      RecordRow row = { line, { start, start } };

      while (row.span.end < size && data[row.span.end] != '\r' && data[row.span.end] != '\n')
        row.span.end++;
      start = row.span.end;
      start += start < size && data[start] == '\r';
      start += start < size && data[start] == '\n';

      split_row (self, data, &row);
      if (row.n_cells > 0 && self->header.n_cells == 0)
        self->header = row;
      else if (row.n_cells > 0)
        g_array_append_val (self->rows, row);
      else if (row.span.end > row.span.start)
        note_flaw (self, RECORD_FLAW_ONLY_COMMAS, line);

      if (start == row.span.end)
        note_flaw (self, RECORD_FLAW_NO_LAST_NEWLINE, line);
    }
}

RecordRows *
record_rows_parse (GBytes *bytes, TextPosition *position, GError **error)
{
  g_autoptr (RecordRows) self = NULL;
  gsize size = 0;
  const char *data;
  const char *invalid = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);

  if (size > RECORD_ROWS_MAX_SIZE)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                   _ ("The file is larger than %d MiB"), RECORD_ROWS_MAX_SIZE / (1024 * 1024));
      return NULL;
    }
  if (size > 0 && !g_utf8_validate_len (data, size, &invalid))
    {
      *position = text_position_at (bytes, invalid - data);
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The file is not UTF-8 text"));
      return NULL;
    }

  self = g_atomic_rc_box_new0 (RecordRows);
  self->bytes = g_bytes_ref (bytes);
  self->rows = g_array_new (FALSE, FALSE, sizeof (RecordRow));
  self->cells = g_array_new (FALSE, FALSE, sizeof (TextSpan));
  read_lines (self);

  if (self->rows->len == 0 || self->rows->len > NARC_MAX_MEMBERS)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                   _ ("The file must have a header and from 1 to %d rows"), NARC_MAX_MEMBERS);
      return NULL;
    }

  return g_steal_pointer (&self);
}

const RecordRow *
record_rows_get (const RecordRows *self, gint64 index)
{
  if (index < 0 || index >= self->rows->len)
    return NULL;

  return &g_array_index (self->rows, RecordRow, index);
}

TextSpan
record_rows_get_span (const RecordRows *self, const RecordRow *row, guint column)
{
  g_return_val_if_fail (column < row->n_cells, row->span);

  return g_array_index (self->cells, TextSpan, row->first_cell + column);
}

TextPosition
record_rows_locate (const RecordRows *self, const RecordRow *row, guint column)
{
  return (TextPosition){ row->line,
                         record_rows_get_span (self, row, column).start - row->span.start + 1 };
}

char *
record_rows_dup_cell (const RecordRows *self, const RecordRow *row, guint column)
{
  const char *data;
  TextSpan span;

  g_return_val_if_fail (self != NULL, NULL);

  data = g_bytes_get_data (self->bytes, NULL);
  span = record_rows_get_span (self, row, column);

  return g_strndup (data + span.start, span.end - span.start);
}

/* In these edits a row owns the line ending before it, so that no two of them overlap. */
static gsize
get_previous_end (const RecordRows *self, guint index)
{
  if (index > 0)
    return record_rows_get (self, index - 1)->span.end;

  return self->header.span.end;
}

void
record_rows_add_insertion (const RecordRows *self, guint index, const char *line, GArray *edits)
{
  gsize offset;

  g_return_if_fail (index <= self->rows->len);

  offset = get_previous_end (self, index);
  text_edits_take (edits, (TextSpan){ offset, offset },
                   g_strconcat (text_newline (self->bytes), line, NULL));
}

void
record_rows_add_removal (const RecordRows *self, guint index, GArray *edits)
{
  g_return_if_fail (index < self->rows->len);

  text_edits_take (
    edits, (TextSpan){ get_previous_end (self, index), record_rows_get (self, index)->span.end },
    g_strdup (""));
}
