/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/pngfile.h"

G_BEGIN_DECLS

/* Image operations for turning any picture into an icon. */

/* A pixel is solid if its alpha is at least this. */
#define IMAGE_ALPHA_THRESHOLD 128

static inline gboolean
image_pixel_is_solid (const guint8 *pixel)
{
  return pixel[3] >= IMAGE_ALPHA_THRESHOLD;
}

/* Whether every pixel is solid. */
gboolean image_is_solid (const Image *self);

typedef struct
{
  guint x;
  guint y;
  guint width;
  guint height;
} ImageRectangle;

/* The smallest rectangle that has all solid pixels. It is empty if there are none. */
ImageRectangle image_find_bounds (const Image *self);

/* Makes the pixels that have the top left one's color transparent. In a picture of many colors,
 * where that one is blurred by noise, those close to it go too. */
void image_clear_corner_color (Image *self);

/* The largest whole number by which @self has been enlarged, or 1. */
guint image_find_enlargement (const Image *self);

/* Averages the area that each new pixel covers. Neither side may grow. */
Image *image_shrink (const Image *self, guint width, guint height);

/* The palette and indices of a PNG, GIF or BMP file that has them, and else NULL. @image is what
 * image_decode() made of @bytes. */
IndexedImage *image_find_indices (const Image *image, GBytes *bytes);

G_END_DECLS
