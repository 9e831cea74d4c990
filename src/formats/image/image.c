/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/image.h"

#include "formats/binary.h"
#include "formats/image/image-private.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_QUARK (ImageError, image_error)

gboolean
image_check_size (guint width, guint height, GError **error)
{
  if (width <= IMAGE_MAX_SIDE && height <= IMAGE_MAX_SIDE)
    return TRUE;

  g_set_error (error, IMAGE_ERROR, IMAGE_ERROR_TOO_LARGE,
               _ ("The image is too large: it has %u×%u pixels, and the limit is %u×%u"), width,
               height, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
  return FALSE;
}

Image *
image_new (guint width, guint height)
{
  Image *self = g_atomic_rc_box_new (Image);

  *self = (Image){ width, height, g_malloc0_n ((gsize) width * height, IMAGE_CHANNELS) };

  return self;
}

Image *
image_ref (Image *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
image_clear (gpointer data)
{
  g_free (((Image *) data)->pixels);
}

void
image_unref (Image *self)
{
  g_atomic_rc_box_release_full (self, image_clear);
}

Image *
image_crop (const Image *self, guint x, guint y, guint width, guint height)
{
  Image *part;

  g_return_val_if_fail (binary_fits (self->width, x, width), NULL);
  g_return_val_if_fail (binary_fits (self->height, y, height), NULL);

  part = image_new (width, height);
  for (guint row = 0; row < height && width > 0; row++)
    memcpy (image_get_pixel (part, 0, row), image_get_pixel (self, x, y + row),
            (gsize) width * IMAGE_CHANNELS);

  return part;
}
