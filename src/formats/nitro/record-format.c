/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "record-format"

#include "config.h"

#include "formats/nitro/record-format.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/nitro/narc.h"

#define MAX_FILE_SIZE (256 * 1024)
#define MAX_PADDING 64
#define RECORD_ALIGNMENT 4

static void
column_free (gpointer data)
{
  RecordColumn *column = data;

  if (column == NULL)
    return;

  g_free (column->name);
  g_free (column->header);
  g_free (column->prefix);
  g_free (column);
}

void
record_format_free (RecordFormat *self)
{
  g_ptr_array_unref (self->columns);
  g_free (self);
}

static guint
round_up (guint number, guint alignment)
{
  return (number + alignment - 1) / alignment * alignment;
}

/* Reads "skip", "pad2", "u16.5" or "s8". */
static gboolean
read_type (RecordColumn *column, const char *type)
{
  g_auto (GStrv) parts = g_strsplit (type, ".", 2);
  guint64 size = 0;
  guint64 bits = 0;

  column->is_label = g_str_equal (type, "skip");
  column->is_padding = g_str_has_prefix (type, "pad");
  column->is_signed = type[0] == 's';
  if (column->is_label)
    return TRUE;

  if (column->is_padding)
    g_ascii_string_to_unsigned (parts[0] + strlen ("pad"), 10, 1, MAX_PADDING, &size, NULL);
  else if ((type[0] == 'u' || type[0] == 's') &&
           g_strv_contains ((const char *const[]){ "8", "16", "32", "64", NULL }, parts[0] + 1))
    size = g_ascii_strtoull (parts[0] + 1, NULL, 10) / 8;

  if (size == 0)
    return FALSE;
  if (parts[1] != NULL && !g_ascii_string_to_unsigned (parts[1], 10, 1, size * 8, &bits, NULL))
    return FALSE;

  column->size = size;
  column->bits = bits;
  return TRUE;
}

static gboolean
read_column (GPtrArray *columns, const char *line)
{
  g_auto (GStrv) parts = g_strsplit (line, ":", 5);
  RecordColumn *column = g_new0 (RecordColumn, 1);

  g_ptr_array_add (columns, column);
  column->name = g_strdup (parts[0]);
  if (parts[1] == NULL || !read_type (column, parts[1]))
    return FALSE;

  column->is_boolean = g_strcmp0 (parts[2], "bool") == 0;
  if (parts[2] != NULL && !column->is_boolean)
    {
      column->header = g_strdup (parts[2]);
      column->prefix = g_strdup (parts[3] != NULL ? parts[3] : "");
    }

  return TRUE;
}

static gboolean
has_name (gconstpointer column, gconstpointer name)
{
  return g_str_equal (((const RecordColumn *) column)->name, name);
}

static gboolean
read_columns (GPtrArray *columns, GBytes *bytes, TextPosition *position, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;
  char *rest;

  if (size == 0 || size > MAX_FILE_SIZE || !g_utf8_validate_len (data, size, NULL))
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                   _ ("The file must be UTF-8 text of at most %d KiB"), MAX_FILE_SIZE / 1024);
      return FALSE;
    }

  text = g_strndup (data, size);
  rest = text + text_bom_length (bytes);
  for (guint line = 1; rest != NULL && columns->len <= RECORD_FORMAT_MAX_COLUMNS; line++)
    {
      const char *entry = g_strstrip (strsep (&rest, "\n"));
      guint first = 0;

      if (*entry == '\0')
        continue;

      *position = (TextPosition){ line, 1 };
      if (!read_column (columns, entry))
        {
          g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                               _ ("Expected a column’s name and type, such as price:u16"));
          return FALSE;
        }

      g_ptr_array_find_with_equal_func (
        columns, ((RecordColumn *) columns->pdata[columns->len - 1])->name, has_name, &first);
      if (first != columns->len - 1)
        {
          g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                               _ ("An earlier column has the same name"));
          return FALSE;
        }
    }

  *position = (TextPosition){ 0 };
  return TRUE;
}

static void
add_undeclared_columns (GPtrArray *columns, const RecordRows *rows)
{
  guint place = 0;

  for (guint i = 0; i < rows->header.n_cells && columns->len <= RECORD_FORMAT_MAX_COLUMNS; i++)
    {
      g_autofree char *name = record_rows_dup_cell (rows, &rows->header, i);

      if (!g_ptr_array_find_with_equal_func (columns, name, has_name, &place))
        {
          RecordColumn *column = g_new0 (RecordColumn, 1);

          column->name = g_steal_pointer (&name);
          column->size = 4;
          place += i > 0;
          g_ptr_array_insert (columns, (int) place, column);
        }
    }
}

/* csv2bin reads every cell as an int, and drops the bits of a field that pass the end of its type.
 */
static void
set_range (RecordColumn *column)
{
  guint width = column->size * 8 - MIN (column->shift, column->size * 8);

  if (column->bits > 0)
    width = MIN (width, column->bits);
  width = CLAMP (width, 1, 32);

  column->minimum = column->is_signed ? -(G_GINT64_CONSTANT (1) << (width - 1)) : 0;
  column->maximum = MIN (column->minimum + (G_GINT64_CONSTANT (1) << width) - 1, G_MAXINT32);
}

static void
place_columns (RecordFormat *self, const GPtrArray *columns)
{
  guint offset = 0;
  guint shift = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      RecordColumn *column = columns->pdata[i];

      if (column->is_label)
        continue;

      if (column->bits == 0 && shift > 0)
        {
          offset++;
          shift = 0;
        }
      if (!column->is_padding && offset % column->size != 0)
        {
          offset = round_up (offset, column->size);
          shift = 0;
        }

      column->offset = offset;
      column->shift = shift;
      set_range (column);
      self->used = MAX (self->used, offset + column->size);

      shift += column->bits > 0 ? column->bits : column->size * 8;
      if (shift >= column->size * 8)
        {
          offset += column->size;
          shift -= column->size * 8;
        }
    }

  self->size = offset;
}

RecordFormat *
record_format_parse (GBytes *text, const RecordRows *rows, TextPosition *position, GError **error)
{
  g_autoptr (GPtrArray) columns = g_ptr_array_new_with_free_func (column_free);
  g_autoptr (RecordFormat) self = NULL;

  g_return_val_if_fail (text != NULL && rows != NULL && position != NULL, NULL);

  if (!read_columns (columns, text, position, error))
    return NULL;

  add_undeclared_columns (columns, rows);
  if (columns->len > RECORD_FORMAT_MAX_COLUMNS)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                   _ ("There are more than %d columns"), RECORD_FORMAT_MAX_COLUMNS);
      return NULL;
    }

  self = g_new0 (RecordFormat, 1);
  self->columns = g_ptr_array_new_with_free_func (column_free);
  place_columns (self, columns);
  if (self->size == 0 || self->used > round_up (self->size, RECORD_ALIGNMENT))
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The last columns do not fill their bytes. Add padding after them."));
      return NULL;
    }

  for (guint i = 0; i < columns->len; i++)
    if (!((const RecordColumn *) columns->pdata[i])->is_padding)
      g_ptr_array_add (self->columns, g_steal_pointer (&columns->pdata[i]));

  return g_steal_pointer (&self);
}

static void
pack (guint8 *record, const RecordColumn *column, gint64 number)
{
  guint8 *unit = record + column->offset;
  guint64 bits = number;

  if (column->bits > 0 && column->bits < 64)
    bits &= (G_GUINT64_CONSTANT (1) << column->bits) - 1;
  if (column->shift >= 64)
    return;

  binary_put (unit, column->size, BINARY_LITTLE_ENDIAN,
              binary_get (unit, column->size, BINARY_LITTLE_ENDIAN) | bits << column->shift);
}

GBytes *
record_format_encode (const RecordFormat *self, const gint64 *numbers, guint n_rows, guint8 padding)
{
  gsize stride;
  g_autoptr (GPtrArray) blanks = g_ptr_array_sized_new (n_rows);
  g_autoptr (GBytes) blank = NULL;
  GByteArray *archive;
  guint8 *record;

  g_return_val_if_fail (self != NULL, NULL);

  stride = round_up (self->size, RECORD_ALIGNMENT);
  blank = g_bytes_new_take (g_malloc0 (self->size), self->size);

  /* The records are filled in afterwards, since csv2bin chooses the padding between them, and lets
   * a last bit field reach into it. */
  for (guint row = 0; row < n_rows; row++)
    g_ptr_array_add (blanks, blank);
  archive = g_bytes_unref_to_array (narc_encode (blanks));

  record = archive->data + archive->len - n_rows * stride;
  for (guint row = 0; row < n_rows; row++, record += stride)
    {
      memset (record, padding, stride);
      memset (record, 0, self->used);
      for (guint i = 0; i < self->columns->len; i++, numbers++)
        if (!((const RecordColumn *) self->columns->pdata[i])->is_label)
          pack (record, self->columns->pdata[i], *numbers);
    }

  return g_byte_array_free_to_bytes (archive);
}
