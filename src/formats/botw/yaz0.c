/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/yaz0-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/binary.h"

enum
{
  /* Bytes are copied this many at a time, so the output buffer has this many spare bytes at its
   * end. */
  STRIDE = 16,
  LONG_COPY_SIZE = 3,
  /* The most that decoding one group reads, strides included. */
  GROUP_REACH = 1 + YAZ0_GROUP_ITEMS * LONG_COPY_SIZE + STRIDE,
};

typedef struct
{
  guint8 *start;
  guint8 *next;
  guint8 *end;
} Output;

G_DEFINE_QUARK (Yaz0Error, yaz0_error)

gboolean
yaz0_is_compressed (GBytes *bytes)
{
  gsize size;
  const guint8 *data;

  g_return_val_if_fail (bytes != NULL, FALSE);

  data = g_bytes_get_data (bytes, &size);

  return size >= strlen (YAZ0_MAGIC) && memcmp (data, YAZ0_MAGIC, strlen (YAZ0_MAGIC)) == 0;
}

gsize
yaz0_get_unwrapped_size (GBytes *start, gsize file_size)
{
  const guint8 *header;

  g_return_val_if_fail (start != NULL, 0);

  header = g_bytes_get_data (start, NULL);

  if (!yaz0_is_compressed (start) || g_bytes_get_size (start) < YAZ0_HEADER_SIZE)
    return file_size;

  return binary_get (header + YAZ0_SIZE_OFFSET, 4, BINARY_BIG_ENDIAN);
}

static inline void
repeat (guint8 *to, gsize distance, gsize length)
{
  const guint8 *from = to - distance;

  if (distance >= STRIDE)
    for (gsize i = 0; i < length; i += STRIDE)
      memcpy (to + i, from + i, STRIDE);
  else if (distance >= STRIDE / 2)
    for (gsize i = 0; i < length; i += STRIDE / 2)
      memcpy (to + i, from + i, STRIDE / 2);
  else
    for (gsize i = 0; i < length; i++)
      to[i] = from[i];
}

/* Decodes the group at @in, which has GROUP_REACH readable bytes. Returns the byte after it, or
 * NULL for a copy that leaves the output. */
static inline const guint8 *
decode_group (const guint8 *in, Output *out)
{
  /* The flags go at the top of a word, inverted so that literals are leading zeros, and are
   * followed by a stop bit. */
  const guint32 stop = 1u << 31;
  guint32 copies = (guint32) (guint8) ~*in++ << 24 | stop >> YAZ0_GROUP_ITEMS;

  while (TRUE)
    {
      gsize n_literals = MIN (__builtin_clz (copies), out->end - out->next);
      gsize distance, length;

      memcpy (out->next, in, YAZ0_GROUP_ITEMS);
      out->next += n_literals;
      in += n_literals;
      copies <<= n_literals;
      if (copies == stop || out->next == out->end)
        return in;

      distance = ((in[0] & 0xf) << 8 | in[1]) + 1;
      length = (in[0] >> 4) + YAZ0_MIN_COPY - 1;
      in += 2;
      if (length < YAZ0_MIN_COPY)
        length = *in++ + YAZ0_MAX_SHORT_COPY + 1;
      if (distance > (gsize) (out->next - out->start) || length > (gsize) (out->end - out->next))
        return NULL;

      repeat (out->next, distance, length);
      out->next += length;
      copies <<= 1;
    }
}

static void
set_truncated (GError **error)
{
  g_set_error_literal (error, YAZ0_ERROR, YAZ0_ERROR_TRUNCATED,
                       _ ("The compressed data is cut short"));
}

static gboolean
decode (const guint8 *in, const guint8 *end, Output out, GError **error)
{
  /* The last groups are decoded from a padded copy, so that no item needs a check of its own. */
  guint8 tail[2 * GROUP_REACH] = { 0 };
  gboolean in_tail = FALSE;

  while (out.next < out.end)
    {
      if (!in_tail && end - in < GROUP_REACH)
        {
          memcpy (tail, in, end - in);
          end = tail + (end - in);
          in = tail;
          in_tail = TRUE;
        }

      in = decode_group (in, &out);
      if (in_tail && (in == NULL || in > end))
        {
          set_truncated (error);
          return FALSE;
        }
      if (in == NULL)
        {
          g_set_error_literal (error, YAZ0_ERROR, YAZ0_ERROR_INVALID,
                               _ ("The compressed data is damaged"));
          return FALSE;
        }
    }

  return TRUE;
}

GBytes *
yaz0_decompress (GBytes *stream, GError **error)
{
  gsize stream_size, size;
  const guint8 *data;
  g_autofree guint8 *plain = NULL;

  g_return_val_if_fail (stream != NULL, NULL);

  data = g_bytes_get_data (stream, &stream_size);

  if (!yaz0_is_compressed (stream))
    {
      g_set_error_literal (error, YAZ0_ERROR, YAZ0_ERROR_INVALID, _ ("This is not Yaz0 data"));
      return NULL;
    }
  if (stream_size < YAZ0_HEADER_SIZE)
    {
      set_truncated (error);
      return NULL;
    }

  size = binary_get (data + YAZ0_SIZE_OFFSET, 4, BINARY_BIG_ENDIAN);
  if (size > YAZ0_MAX_SIZE)
    {
      g_set_error (error, YAZ0_ERROR, YAZ0_ERROR_TOO_LARGE,
                   _ ("The data would decompress to more than %d MiB"), YAZ0_MAX_SIZE >> 20);
      return NULL;
    }
  if (size / YAZ0_MAX_COPY > stream_size / LONG_COPY_SIZE)
    {
      set_truncated (error);
      return NULL;
    }

  plain = g_malloc (size + STRIDE);
  if (!decode (data + YAZ0_HEADER_SIZE, data + stream_size, (Output){ plain, plain, plain + size },
               error))
    return NULL;

  return g_bytes_new_take (g_steal_pointer (&plain), size);
}

GBytes *
yaz0_unwrap (GBytes *stored, GError **error)
{
  g_return_val_if_fail (stored != NULL, NULL);

  if (!yaz0_is_compressed (stored))
    return g_bytes_ref (stored);

  return yaz0_decompress (stored, error);
}

GBytes *
yaz0_rewrap (GBytes *stored, GBytes *plain)
{
  g_autoptr (GBytes) before = NULL;
  const guint8 *header;

  g_return_val_if_fail (stored != NULL, NULL);

  header = g_bytes_get_data (stored, NULL);

  if (!yaz0_is_compressed (stored))
    return g_bytes_ref (plain);

  before = yaz0_decompress (stored, NULL);
  if (before == NULL)
    return yaz0_compress (plain, 0);
  if (g_bytes_equal (before, plain))
    return g_bytes_ref (stored);

  return yaz0_compress (plain, binary_get (header + YAZ0_ALIGNMENT_OFFSET, 4, BINARY_BIG_ENDIAN));
}
