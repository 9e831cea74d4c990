/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/sarc.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAGIC_SIZE = 4,
  HEADER_SIZE = 0x14,
  ORDER_MARK_OFFSET = 6,
  FILE_SIZE_OFFSET = 8,
  DATA_START_OFFSET = 12,
  ORDER_MARK = 0xfeff,
  VERSION = 0x100,

  TABLE_HEADER_SIZE = 0xc,
  COUNT_OFFSET = HEADER_SIZE + 6,
  MULTIPLIER_OFFSET = HEADER_SIZE + 8,
  ROWS_OFFSET = HEADER_SIZE + TABLE_HEADER_SIZE,
  ROW_SIZE = 16,

  NAMES_HEADER_SIZE = 8,
  /* A row has a name's offset in these units, under a byte that tells equal hashes apart. */
  NAME_UNIT = 4,
  NAME_OFFSET_BITS = 24,
  MAX_NAME_LENGTH = 1023,

  MIN_ALIGNMENT = 4,
  MAX_ALIGNMENT = 0x2000,
  MAX_MEMBERS = G_MAXUINT16,
  MAX_WRITTEN_SIZE = 256 * 1024 * 1024,
};

typedef struct
{
  SarcMember member;
  guint32 hash;
  /* Where the member was read from, or 0 for a new one. */
  guint32 offset;
} Row;

struct _Sarc
{
  GBytes *bytes;
  BinaryOrder order;
  guint32 multiplier;
  guint32 names_end;
  guint32 data_start;
  GArray *rows;
  /* From name to index. */
  GHashTable *by_name;
};

G_DEFINE_QUARK (SarcError, sarc_error)

static void
clear_row (gpointer data)
{
  g_bytes_unref (((Row *) data)->member.contents);
}

static Sarc *
sarc_new (GBytes *bytes)
{
  Sarc *self = g_new0 (Sarc, 1);

  self->bytes = g_bytes_ref (bytes);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

void
sarc_free (Sarc *self)
{
  g_hash_table_unref (self->by_name);
  g_array_unref (self->rows);
  g_bytes_unref (self->bytes);
  g_free (self);
}

gboolean
sarc_is_archive (GBytes *bytes)
{
  gsize size;
  const guint8 *data;

  g_return_val_if_fail (bytes != NULL, FALSE);

  data = g_bytes_get_data (bytes, &size);

  return size >= MAGIC_SIZE && memcmp (data, "SARC", MAGIC_SIZE) == 0;
}

static gboolean
fail (SarcError code, GError **error)
{
  if (code == SARC_ERROR_TRUNCATED)
    g_set_error_literal (error, SARC_ERROR, code, _ ("The archive is cut short"));
  else if (code == SARC_ERROR_TOO_LARGE)
    g_set_error_literal (error, SARC_ERROR, code, _ ("The archive would be too large"));
  else
    g_set_error_literal (error, SARC_ERROR, code, _ ("The archive is damaged"));

  return FALSE;
}

static gboolean
read_row (Sarc *self, const guint8 *stored, gsize names_start, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);
  guint32 name_word = binary_get (stored + 4, 4, self->order);
  guint64 start = self->data_start + binary_get (stored + 8, 4, self->order);
  guint64 end = self->data_start + binary_get (stored + 12, 4, self->order);
  Row row = { .hash = binary_get (stored, 4, self->order) };

  if (end < start)
    return fail (SARC_ERROR_INVALID, error);
  if (end > size)
    return fail (SARC_ERROR_TRUNCATED, error);

  if (name_word != 0)
    {
      gsize at = names_start + (gsize) (name_word % (1 << NAME_OFFSET_BITS)) * NAME_UNIT;

      if (at >= size || memchr (data + at, '\0', MIN (size - at, MAX_NAME_LENGTH + 1)) == NULL)
        return fail (SARC_ERROR_INVALID, error);

      row.member.name = data + at;
      self->names_end = MAX (self->names_end, at + strlen (row.member.name) + 1);
      g_hash_table_insert (self->by_name, (char *) row.member.name,
                           GUINT_TO_POINTER (self->rows->len));
    }

  row.offset = start;
  row.member.contents = g_bytes_new_from_bytes (self->bytes, start, end - start);
  g_array_append_val (self->rows, row);

  return TRUE;
}

static gboolean
read_tables (Sarc *self, GError **error)
{
  gsize size, names_header;
  const guint8 *data = g_bytes_get_data (self->bytes, &size);
  guint count;

  if (size < ROWS_OFFSET)
    return fail (SARC_ERROR_TRUNCATED, error);

  if (binary_get (data + ORDER_MARK_OFFSET, 2, BINARY_BIG_ENDIAN) == ORDER_MARK)
    self->order = BINARY_BIG_ENDIAN;
  if (binary_get (data + ORDER_MARK_OFFSET, 2, self->order) != ORDER_MARK ||
      memcmp (data + HEADER_SIZE, "SFAT", MAGIC_SIZE) != 0)
    return fail (SARC_ERROR_INVALID, error);

  self->data_start = binary_get (data + DATA_START_OFFSET, 4, self->order);
  self->multiplier = binary_get (data + MULTIPLIER_OFFSET, 4, self->order);
  count = binary_get (data + COUNT_OFFSET, 2, self->order);
  names_header = ROWS_OFFSET + count * ROW_SIZE;

  if (!binary_fits (size, names_header, NAMES_HEADER_SIZE) || self->data_start > size)
    return fail (SARC_ERROR_TRUNCATED, error);
  if (memcmp (data + names_header, "SFNT", MAGIC_SIZE) != 0 ||
      self->data_start < names_header + NAMES_HEADER_SIZE)
    return fail (SARC_ERROR_INVALID, error);

  self->names_end = names_header + NAMES_HEADER_SIZE;
  for (guint i = 0; i < count; i++)
    if (!read_row (self, data + ROWS_OFFSET + i * ROW_SIZE, names_header + NAMES_HEADER_SIZE,
                   error))
      return FALSE;

  return TRUE;
}

Sarc *
sarc_parse (GBytes *bytes, GError **error)
{
  g_autoptr (Sarc) self = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  if (!sarc_is_archive (bytes))
    {
      g_set_error_literal (error, SARC_ERROR, SARC_ERROR_INVALID, _ ("This is not a SARC archive"));
      return NULL;
    }

  self = sarc_new (bytes);

  if (!read_tables (self, error))
    return NULL;

  return g_steal_pointer (&self);
}

BinaryOrder
sarc_get_order (const Sarc *self)
{
  return self->order;
}

guint
sarc_get_n_members (const Sarc *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rows->len;
}

const SarcMember *
sarc_get_member (const Sarc *self, guint index)
{
  g_return_val_if_fail (index < self->rows->len, NULL);

  return &g_array_index (self->rows, Row, index).member;
}

GBytes *
sarc_lookup (const Sarc *self, const char *name)
{
  gpointer index;

  g_return_val_if_fail (self != NULL, NULL);

  if (!g_hash_table_lookup_extended (self->by_name, name, NULL, &index))
    return NULL;

  return sarc_get_member (self, GPOINTER_TO_UINT (index))->contents;
}

static guint32
hash_name (const Sarc *self, const char *name)
{
  guint32 hash = 0;

  for (; *name != '\0'; name++)
    hash = hash * self->multiplier + (guint8) *name;

  return hash;
}

static int
compare_hashes (gconstpointer a, gconstpointer b)
{
  guint32 first = ((const Row *) a)->hash, second = ((const Row *) b)->hash;

  return (first > second) - (first < second);
}

/* The rows of the new archive, which borrow their members. */
static GArray *
merge_rows (const Sarc *self, const SarcMember *members, gsize n_members)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_append_vals (rows, self->rows->data, self->rows->len);
  for (gsize i = 0; i < n_members; i++)
    {
      Row added = { members[i], hash_name (self, members[i].name) };
      gpointer index;

      if (g_hash_table_lookup_extended (self->by_name, members[i].name, NULL, &index))
        g_array_index (rows, Row, GPOINTER_TO_UINT (index)).member = members[i];
      else
        g_array_append_val (rows, added);
    }
  g_array_sort (rows, compare_hashes);

  return rows;
}

static void
append_headers (const Sarc *self, GByteArray *out, guint count)
{
  g_byte_array_append (out, (const guint8 *) "SARC", MAGIC_SIZE);
  binary_append (out, 2, self->order, HEADER_SIZE);
  binary_append (out, 2, self->order, ORDER_MARK);
  /* The file's size and the start of the data are filled in last. */
  binary_append (out, 8, self->order, 0);
  binary_append (out, 2, self->order, VERSION);
  binary_append (out, 2, self->order, 0);

  g_byte_array_append (out, (const guint8 *) "SFAT", MAGIC_SIZE);
  binary_append (out, 2, self->order, TABLE_HEADER_SIZE);
  binary_append (out, 2, self->order, count);
  binary_append (out, 4, self->order, self->multiplier);
}

/* The rows, still without their data's places, and the names. */
static void
append_tables (const Sarc *self, GByteArray *out, const GArray *rows)
{
  g_autoptr (GByteArray) names = g_byte_array_new ();
  guint32 ordinal = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      const char *name = row->member.name;

      ordinal = i > 0 && row[-1].hash == row->hash ? MIN (ordinal + 1, G_MAXUINT8) : 1;
      binary_append (out, 4, self->order, row->hash);
      binary_append (out, 4, self->order,
                     name != NULL ? ordinal << NAME_OFFSET_BITS | names->len / NAME_UNIT : 0);
      binary_append (out, 8, self->order, 0);

      if (name != NULL)
        g_byte_array_append (names, (const guint8 *) name, strlen (name) + 1);
      binary_align (names, NAME_UNIT, 0);
    }

  g_byte_array_append (out, (const guint8 *) "SFNT", MAGIC_SIZE);
  binary_append (out, 2, self->order, NAMES_HEADER_SIZE);
  binary_append (out, 2, self->order, 0);
  g_byte_array_append (out, names->data, names->len);
}

/* An archive does not store the alignment of its members. If they lie end to end, this assumes the
 * smallest. Otherwise it assumes the largest that any offset has. */
static guint32
find_alignment (const Sarc *self)
{
  guint32 largest = MIN_ALIGNMENT, end = self->names_end;
  gboolean padded = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      padded |= row->offset - end >= MIN_ALIGNMENT;
      largest = MAX (largest, row->offset & -row->offset);
      end = row->offset + g_bytes_get_size (row->member.contents);
    }

  return padded ? MIN (largest, MAX_ALIGNMENT) : MIN_ALIGNMENT;
}

/* Pads @out so that the data which was at @old_offset moves by a multiple of @alignment. */
static void
pad_for (GByteArray *out, guint32 old_offset, guint32 alignment)
{
  binary_align (out, out->len + (old_offset - out->len) % alignment, 0);
}

static gboolean
append_data (const Sarc *self, GByteArray *out, const GArray *rows, GError **error)
{
  guint32 data_start, alignment = find_alignment (self);

  pad_for (out, self->data_start, alignment);
  data_start = out->len;

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      gsize size, stored = ROWS_OFFSET + i * ROW_SIZE;
      const guint8 *data = g_bytes_get_data (row->member.contents, &size);

      pad_for (out, row->offset, row->offset != 0 ? alignment : MIN_ALIGNMENT);
      if (!binary_fits (MAX_WRITTEN_SIZE, out->len, size))
        return fail (SARC_ERROR_TOO_LARGE, error);

      binary_put (out->data + stored + 8, 4, self->order, out->len - data_start);
      binary_put (out->data + stored + 12, 4, self->order, out->len - data_start + size);
      g_byte_array_append (out, data, size);
    }

  binary_put (out->data + FILE_SIZE_OFFSET, 4, self->order, out->len);
  binary_put (out->data + DATA_START_OFFSET, 4, self->order, data_start);

  return TRUE;
}

static gboolean
holds_already (const Sarc *self, const SarcMember *members, gsize n_members)
{
  for (gsize i = 0; i < n_members; i++)
    {
      GBytes *stored = sarc_lookup (self, members[i].name);

      if (stored == NULL || !g_bytes_equal (stored, members[i].contents))
        return FALSE;
    }

  return TRUE;
}

GBytes *
sarc_write (const Sarc *self, const SarcMember *members, gsize n_members, GError **error)
{
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GByteArray) out = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  if (holds_already (self, members, n_members))
    return g_bytes_ref (self->bytes);

  rows = merge_rows (self, members, n_members);
  if (rows->len > MAX_MEMBERS)
    {
      fail (SARC_ERROR_TOO_LARGE, error);
      return NULL;
    }

  out = g_byte_array_new ();
  append_headers (self, out, rows->len);
  append_tables (self, out, rows);
  if (!append_data (self, out, rows, error))
    return NULL;

  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
