/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  BINARY_LITTLE_ENDIAN,
  BINARY_BIG_ENDIAN,
} BinaryOrder;

/* Whether @length bytes at @offset lie within @size. It cannot overflow. */
static inline gboolean
binary_fits (gsize size, guint64 offset, guint64 length)
{
  return offset <= size && length <= size - offset;
}

/* Reads an unsigned number of @width bytes, 1 to 8. The caller has checked the bounds. */
static inline guint64
binary_get (const guint8 *data, guint width, BinaryOrder order)
{
  guint64 value = 0;

  for (guint i = 0; i < width; i++)
    value = value << 8 | data[order == BINARY_BIG_ENDIAN ? i : width - 1 - i];

  return value;
}

static inline void
binary_put (guint8 *data, guint width, BinaryOrder order, guint64 value)
{
  for (guint i = 0; i < width; i++, value >>= 8)
    data[order == BINARY_BIG_ENDIAN ? width - 1 - i : i] = value & 0xff;
}

/* Whether @bytes begin with the characters of @magic. */
gboolean binary_starts_with (GBytes *bytes, const char *magic);

void binary_append (GByteArray *array, guint width, BinaryOrder order, guint64 value);

/* Appends @fill until the length is a multiple of @alignment. */
void binary_align (GByteArray *array, gsize alignment, guint8 fill);

G_END_DECLS
