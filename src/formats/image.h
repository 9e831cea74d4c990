/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define IMAGE_ERROR (image_error_quark ())

typedef enum
{
  IMAGE_ERROR_MALFORMED,
  IMAGE_ERROR_TOO_LARGE,
} ImageError;

/* Full-colour pixels: rows of red, green, blue and straight alpha, without padding. */
typedef struct
{
  guint width;
  guint height;
  guint8 *pixels;
} Image;

GQuark image_error_quark (void);

/* A transparent image. */
Image *image_new (guint width, guint height);
Image *image_ref (Image *self);
void image_unref (Image *self);

/* Reads PNG, JPEG, GIF or BMP. An oversized image is refused from its header. */
Image *image_decode (GBytes *bytes, GError **error);
GBytes *image_encode_png (const Image *self);

/* The rectangle must lie within @self. */
Image *image_crop (const Image *self, guint x, guint y, guint width, guint height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, image_unref)

G_END_DECLS
