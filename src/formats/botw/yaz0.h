/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define YAZ0_ERROR (yaz0_error_quark ())
#define YAZ0_MAX_SIZE (256 * 1024 * 1024)

typedef enum
{
  YAZ0_ERROR_INVALID,
  YAZ0_ERROR_TRUNCATED,
  YAZ0_ERROR_TOO_LARGE,
} Yaz0Error;

GQuark yaz0_error_quark (void);

/* Whether @bytes begin like a Yaz0 stream. */
gboolean yaz0_is_compressed (GBytes *bytes);

/* The size of what a file of @file_size bytes holds, from its first 16 bytes or more. */
gsize yaz0_get_unwrapped_size (GBytes *start, gsize file_size);

GBytes *yaz0_decompress (GBytes *stream, GError **error);

/* @alignment is what the game must give the output buffer, and usually 0. */
GBytes *yaz0_compress (GBytes *plain, guint32 alignment);

/* What @stored holds: its decompressed bytes, or itself if it is not compressed. */
GBytes *yaz0_unwrap (GBytes *stored, GError **error);

/* @plain in the form that @stored has: compressed with the same alignment, or not at all. If
 * @stored already holds @plain it is returned, since no encoder reproduces Nintendo's streams. */
GBytes *yaz0_rewrap (GBytes *stored, GBytes *plain);

G_END_DECLS
