/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The little that we read ourselves of the files that gdk-pixbuf decodes. */

#define BMP_FILE_HEADER_SIZE 14
#define BMP_INFO_SIZE 40
#define BMP_DEPTH_OFFSET 14
#define BMP_COUNT_OFFSET 32

#define GIF_FLAGS_OFFSET 10
#define GIF_PALETTE_OFFSET 13
#define GIF_FRAME ','
#define GIF_FRAME_HEADER_SIZE 10

/* The size of the palette that follows the @flags of a GIF file or frame. */
static inline guint
gif_count_colors (guint8 flags)
{
  return (flags & 0x80) != 0 ? 2 << (flags & 0x07) : 0;
}

G_END_DECLS
