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

#define IMAGE_MAX_SIDE 8192
#define IMAGE_CHANNELS 4

/* Full-colour pixels: rows of red, green, blue and straight alpha, without padding. */
typedef struct
{
  guint width;
  guint height;
  guint8 *pixels;
} Image;

GQuark image_error_quark (void);

/* Fails with IMAGE_ERROR_TOO_LARGE past IMAGE_MAX_SIDE. */
gboolean image_check_size (guint width, guint height, GError **error);

/* A transparent image. */
Image *image_new (guint width, guint height);
Image *image_ref (Image *self);
void image_unref (Image *self);

static inline guint8 *
image_get_pixel (const Image *self, guint x, guint y)
{
  return self->pixels + ((gsize) y * self->width + x) * IMAGE_CHANNELS;
}

/* The rectangle must lie within @self. */
Image *image_crop (const Image *self, guint x, guint y, guint width, guint height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, image_unref)

G_END_DECLS
