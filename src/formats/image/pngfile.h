/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/image.h"

G_BEGIN_DECLS

/* PNG, through libpng: gdk-pixbuf neither gives palette indices nor notices a file that ends early.
 * Errors are IMAGE_ERRORs. */

#define PNGFILE_MAX_COLORS 256

/* Pixels as indices into a palette, a byte each. */
typedef struct
{
  guint width;
  guint height;
  /* Bits for each pixel in the file: 1, 2, 4 or 8. */
  guint depth;
  guint n_colors;
  guint8 colors[PNGFILE_MAX_COLORS][IMAGE_CHANNELS];
  guint8 *indices;
} IndexedImage;

void indexed_image_free (IndexedImage *self);

gboolean pngfile_recognize (GBytes *bytes);

/* Whether the header says that the file has a palette. */
gboolean pngfile_is_indexed (GBytes *bytes);

/* Takes any colour type, and gives the stored values, without gamma correction. */
Image *pngfile_decode (GBytes *bytes, GError **error);
IndexedImage *pngfile_decode_indexed (GBytes *bytes, GError **error);

GBytes *pngfile_encode (const Image *image);
GBytes *pngfile_encode_indexed (const IndexedImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IndexedImage, indexed_image_free)

G_END_DECLS
