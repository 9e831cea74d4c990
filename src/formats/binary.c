/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/binary.h"

#include <string.h>

void
binary_append (GByteArray *array, guint width, BinaryOrder order, guint64 value)
{
  guint8 bytes[sizeof value];

  g_return_if_fail (width <= sizeof bytes);

  binary_put (bytes, width, order, value);
  g_byte_array_append (array, bytes, width);
}

void
binary_align (GByteArray *array, gsize alignment, guint8 fill)
{
  gsize length = array->len;
  gsize padding = (alignment - length % alignment) % alignment;

  if (padding == 0)
    return;

  g_byte_array_set_size (array, length + padding);
  memset (array->data + length, fill, padding);
}

gboolean
binary_starts_with (GBytes *bytes, const char *magic)
{
  const char *start = g_bytes_get_region (bytes, 1, 0, strlen (magic));

  return start != NULL && memcmp (start, magic, strlen (magic)) == 0;
}
