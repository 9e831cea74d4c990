/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/msbt.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/binary.h"

enum
{
  UNIT = 2,
  WORD = 4,

  BYTE_ORDER_OFFSET = 8,
  ENCODING_OFFSET = 12,
  HEADER_SIZE = 32,
  ENCODING_UTF16 = 1,

  /* A section begins with its name, its size and 8 unused bytes. */
  SECTION_HEADER_SIZE = 16,
  SECTION_ALIGNMENT = 16,
  /* A bucket of labels is their count and their offset. */
  BUCKET_SIZE = 2 * WORD,

  /* An opening tag goes on with its group, its type, a count of bytes and those bytes. A closing
   * tag has only the group and the type. */
  OPENING_TAG = 0x0e,
  CLOSING_TAG = 0x0f,
};

typedef struct
{
  const guint8 *data;
  gsize size;
} Section;

typedef struct
{
  BinaryOrder order;
  Section labels;
  Section texts;
  GHashTable *messages;
  /* What has been read so far, for the limits. */
  guint n_labels;
  gsize text_size;
} Reader;

G_DEFINE_QUARK (MsbtError, msbt_error)

static gboolean
fail_damaged (GError **error)
{
  g_set_error_literal (error, MSBT_ERROR, MSBT_ERROR_INVALID,
                       _ ("The message file is cut short or damaged"));

  return FALSE;
}

static gboolean
read_word (const Reader *self, Section section, guint64 offset, guint32 *word, GError **error)
{
  if (!binary_fits (section.size, offset, WORD))
    return fail_damaged (error);

  *word = binary_get (section.data + offset, WORD, self->order);

  return TRUE;
}

/* Returns 0, which ends a text, past the end of the section. */
static gunichar2
get_unit (const Reader *self, guint64 offset)
{
  if (!binary_fits (self->texts.size, offset, UNIT))
    return 0;

  return binary_get (self->texts.data + offset, UNIT, self->order);
}

static char *
read_text (Reader *self, guint32 index, GError **error)
{
  g_autoptr (GArray) units = g_array_new (TRUE, FALSE, sizeof (gunichar2));
  guint32 n_texts = 0;
  guint32 start = 0;
  guint64 offset;
  gunichar2 unit;
  char *text;

  if (!read_word (self, self->texts, 0, &n_texts, error))
    return NULL;
  if (!read_word (self, self->texts, WORD + (guint64) index * WORD, &start, error))
    return NULL;
  if (index >= n_texts || start > self->texts.size)
    {
      fail_damaged (error);
      return NULL;
    }

  for (offset = start; (unit = get_unit (self, offset)) != 0; offset += UNIT)
    if (unit == OPENING_TAG)
      offset += 3 * UNIT + get_unit (self, offset + 3 * UNIT);
    else if (unit == CLOSING_TAG)
      offset += 2 * UNIT;
    else
      g_array_append_val (units, unit);

  self->text_size += offset - start;
  if (self->text_size > MSBT_MAX_TEXT)
    {
      g_set_error (error, MSBT_ERROR, MSBT_ERROR_TOO_LARGE,
                   _ ("The message file has more than %d MiB of text"), MSBT_MAX_TEXT >> 20);
      return NULL;
    }

  text = g_utf16_to_utf8 (&g_array_index (units, gunichar2, 0), -1, NULL, NULL, NULL);
  if (text == NULL)
    fail_damaged (error);

  return text;
}

/* Reads the label at @offset with its text, and moves @offset past it. */
static gboolean
read_label (Reader *self, guint64 *offset, GError **error)
{
  guint64 start = *offset + 1;
  guint32 index = 0;
  guint length;
  char *text;

  if (++self->n_labels > MSBT_MAX_LABELS)
    {
      g_set_error (error, MSBT_ERROR, MSBT_ERROR_TOO_LARGE,
                   _ ("The message file has more than %d labels"), MSBT_MAX_LABELS);
      return FALSE;
    }
  if (*offset >= self->labels.size)
    return fail_damaged (error);

  length = self->labels.data[*offset];
  if (!read_word (self, self->labels, start + length, &index, error))
    return FALSE;

  text = read_text (self, index, error);
  if (text == NULL)
    return FALSE;

  g_hash_table_insert (self->messages,
                       g_utf8_make_valid ((const char *) self->labels.data + start, length), text);
  *offset = start + length + WORD;

  return TRUE;
}

static gboolean
read_bucket (Reader *self, guint32 bucket, GError **error)
{
  guint64 place = WORD + (guint64) bucket * BUCKET_SIZE;
  guint32 n_labels = 0;
  guint32 start = 0;
  guint64 offset;

  if (!read_word (self, self->labels, place, &n_labels, error))
    return FALSE;
  if (!read_word (self, self->labels, place + WORD, &start, error))
    return FALSE;

  offset = start;
  for (guint32 i = 0; i < n_labels; i++)
    if (!read_label (self, &offset, error))
      return FALSE;

  return TRUE;
}

static gboolean
find_sections (Reader *self, const guint8 *data, gsize size, GError **error)
{
  guint64 offset = HEADER_SIZE;

  while (binary_fits (size, offset, SECTION_HEADER_SIZE))
    {
      const guint8 *header = data + offset;
      Section section = { header + SECTION_HEADER_SIZE,
                          binary_get (header + WORD, WORD, self->order) };

      offset += SECTION_HEADER_SIZE;
      if (!binary_fits (size, offset, section.size))
        return fail_damaged (error);

      if (memcmp (header, "LBL1", WORD) == 0)
        self->labels = section;
      else if (memcmp (header, "TXT2", WORD) == 0)
        self->texts = section;

      offset += (section.size + SECTION_ALIGNMENT - 1) / SECTION_ALIGNMENT * SECTION_ALIGNMENT;
    }

  return TRUE;
}

GHashTable *
msbt_read (GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) messages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Reader reader = { .messages = messages };
  guint32 n_buckets = 0;
  const guint8 *data;
  gsize size;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);
  if (size < HEADER_SIZE || !binary_starts_with (bytes, "MsgStdBn"))
    {
      g_set_error_literal (error, MSBT_ERROR, MSBT_ERROR_INVALID,
                           _ ("This is not an MSBT message file"));
      return NULL;
    }
  if (data[ENCODING_OFFSET] != ENCODING_UTF16)
    {
      g_set_error_literal (error, MSBT_ERROR, MSBT_ERROR_UNSUPPORTED,
                           _ ("The message file is not in UTF-16, as those of the game are"));
      return NULL;
    }

  reader.order = data[BYTE_ORDER_OFFSET] == 0xfe ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN;
  if (!find_sections (&reader, data, size, error))
    return NULL;
  if (!read_word (&reader, reader.labels, 0, &n_buckets, error))
    return NULL;

  for (guint32 i = 0; i < n_buckets; i++)
    if (!read_bucket (&reader, i, error))
      return NULL;

  return g_steal_pointer (&messages);
}
