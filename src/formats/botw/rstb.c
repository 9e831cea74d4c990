/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/rstb.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

enum
{
  WORD = 4,
  HASH_COUNT_OFFSET = 4,
  NAME_COUNT_OFFSET = 8,
  HEADER_SIZE = 12,
  HASH_ROW_SIZE = 2 * WORD,
  NAME_SIZE = 128,
  NAME_ROW_SIZE = NAME_SIZE + WORD,
};

/* The rows as the file has them: by CRC32, ascending, and by name where two names share a CRC32. */
struct _Rstb
{
  BinaryOrder order;
  GArray *hash_rows;
  GArray *name_rows;
};

G_DEFINE_QUARK (RstbError, rstb_error)

Rstb *
rstb_new (BinaryOrder order)
{
  Rstb *self = g_new0 (Rstb, 1);

  self->order = order;
  self->hash_rows = g_array_new (FALSE, FALSE, HASH_ROW_SIZE);
  self->name_rows = g_array_new (FALSE, FALSE, NAME_ROW_SIZE);

  return self;
}

void
rstb_free (Rstb *self)
{
  g_array_unref (self->hash_rows);
  g_array_unref (self->name_rows);
  g_free (self);
}

/* The file has no byte order mark, but its counts add up to its size in only one order. */
static gboolean
counts_match (const guint8 *data, gsize size, BinaryOrder order)
{
  return HEADER_SIZE + binary_get (data + HASH_COUNT_OFFSET, WORD, order) * HASH_ROW_SIZE +
           binary_get (data + NAME_COUNT_OFFSET, WORD, order) * NAME_ROW_SIZE ==
         size;
}

Rstb *
rstb_parse (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data;
  Rstb *self;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);

  if (size < HEADER_SIZE || memcmp (data, "RSTB", WORD) != 0)
    {
      g_set_error_literal (error, RSTB_ERROR, RSTB_ERROR_INVALID,
                           _ ("This is not a resource size table"));
      return NULL;
    }

  if (counts_match (data, size, BINARY_BIG_ENDIAN))
    self = rstb_new (BINARY_BIG_ENDIAN);
  else if (counts_match (data, size, BINARY_LITTLE_ENDIAN))
    self = rstb_new (BINARY_LITTLE_ENDIAN);
  else
    {
      g_set_error_literal (error, RSTB_ERROR, RSTB_ERROR_INVALID,
                           _ ("The size table is not as long as its header says"));
      return NULL;
    }

  g_array_append_vals (self->hash_rows, data + HEADER_SIZE,
                       binary_get (data + HASH_COUNT_OFFSET, WORD, self->order));
  g_array_append_vals (self->name_rows, data + HEADER_SIZE + self->hash_rows->len * HASH_ROW_SIZE,
                       binary_get (data + NAME_COUNT_OFFSET, WORD, self->order));

  return self;
}

BinaryOrder
rstb_get_order (const Rstb *self)
{
  return self->order;
}

static guint32
hash_name (const char *name)
{
  return crc32 (0, (const Bytef *) name, strlen (name));
}

static guint8 *
get_hash_row (const Rstb *self, guint index)
{
  return (guint8 *) self->hash_rows->data + (gsize) index * HASH_ROW_SIZE;
}

/* The index of the first row whose hash is not below @hash. */
static guint
search (const Rstb *self, guint32 hash)
{
  guint low = 0, high = self->hash_rows->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (binary_get (get_hash_row (self, middle), WORD, self->order) < hash)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

/* Where the size for @name is stored, or NULL. */
static guint8 *
find_size (const Rstb *self, const char *name)
{
  guint32 hash = hash_name (name);
  guint index = search (self, hash);

  for (guint i = 0; i < self->name_rows->len; i++)
    {
      char *row = self->name_rows->data + (gsize) i * NAME_ROW_SIZE;

      if (strncmp (row, name, NAME_SIZE) == 0)
        return (guint8 *) row + NAME_SIZE;
    }

  if (index < self->hash_rows->len &&
      binary_get (get_hash_row (self, index), WORD, self->order) == hash)
    return get_hash_row (self, index) + WORD;

  return NULL;
}

guint32
rstb_get (const Rstb *self, const char *name)
{
  const guint8 *size;

  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (name != NULL, 0);

  size = find_size (self, name);

  return size != NULL ? binary_get (size, WORD, self->order) : 0;
}

void
rstb_set (Rstb *self, const char *name, guint32 size)
{
  guint8 *stored;
  guint8 row[HASH_ROW_SIZE];

  g_return_if_fail (self != NULL);
  g_return_if_fail (name != NULL);

  stored = find_size (self, name);
  if (stored != NULL)
    {
      binary_put (stored, WORD, self->order, size);
      return;
    }

  binary_put (row, WORD, self->order, hash_name (name));
  binary_put (row + WORD, WORD, self->order, size);
  g_array_insert_vals (self->hash_rows, search (self, hash_name (name)), row, 1);
}

static guint32
get_word (const Rstb *self, guint index, gsize offset)
{
  return binary_get (get_hash_row (self, index) + offset, WORD, self->order);
}

/* The size in the row for @hash, or 0. */
static guint32
get_by_hash (const Rstb *self, guint32 hash)
{
  guint index = search (self, hash);

  if (index >= self->hash_rows->len || get_word (self, index, 0) != hash)
    return 0;

  return get_word (self, index, WORD);
}

static void
append_hash_row (GArray *rows, BinaryOrder order, guint32 hash, guint32 size)
{
  guint8 row[HASH_ROW_SIZE];

  binary_put (row, WORD, order, hash);
  binary_put (row + WORD, WORD, order, size);
  g_array_append_vals (rows, row, 1);
}

void
rstb_merge (Rstb *self, const Rstb *before, const Rstb *after)
{
  GArray *rows;
  guint i = 0;
  guint j = 0;

  g_return_if_fail (self != NULL);
  g_return_if_fail (after != NULL);

  rows = g_array_new (FALSE, FALSE, HASH_ROW_SIZE);

  /* Both lists ascend, so one pass finds every hash in either. */
  while (i < self->hash_rows->len || j < after->hash_rows->len)
    {
      guint64 our_hash = i < self->hash_rows->len ? get_word (self, i, 0) : G_MAXUINT64;
      guint64 their_hash = j < after->hash_rows->len ? get_word (after, j, 0) : G_MAXUINT64;
      guint32 hash = MIN (our_hash, their_hash);
      guint32 ours = our_hash == hash ? get_word (self, i++, WORD) : 0;
      guint32 theirs = their_hash == hash ? get_word (after, j++, WORD) : 0;
      guint32 old = before != NULL ? get_by_hash (before, hash) : 0;
      gboolean is_removed = old != 0 && (ours == 0 || theirs == 0);

      if (!is_removed)
        append_hash_row (rows, self->order, hash, theirs != old ? MAX (ours, theirs) : ours);
    }

  g_array_unref (self->hash_rows);
  self->hash_rows = rows;

  for (guint k = 0; k < after->name_rows->len; k++)
    {
      g_autofree char *name =
        g_strndup (after->name_rows->data + (gsize) k * NAME_ROW_SIZE, NAME_SIZE);

      if (rstb_get (after, name) > rstb_get (self, name))
        rstb_set (self, name, rstb_get (after, name));
    }
}

GBytes *
rstb_write (const Rstb *self)
{
  GByteArray *out;

  g_return_val_if_fail (self != NULL, NULL);

  out = g_byte_array_new ();
  g_byte_array_append (out, (const guint8 *) "RSTB", WORD);
  binary_append (out, WORD, self->order, self->hash_rows->len);
  binary_append (out, WORD, self->order, self->name_rows->len);
  g_byte_array_append (out, (const guint8 *) self->hash_rows->data,
                       self->hash_rows->len * HASH_ROW_SIZE);
  g_byte_array_append (out, (const guint8 *) self->name_rows->data,
                       self->name_rows->len * NAME_ROW_SIZE);

  return g_byte_array_free_to_bytes (out);
}
