/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-image"

#include "config.h"

#include "formats/image/image-decode.h"
#include "formats/image/image-edit.h"
#include "formats/image/pngfile.h"
#include "fuzz.h"

/* Larger images only slow the search down. */
#define MAX_PIXELS (256 * 256)

void
fuzz_one (GBytes *input)
{
  g_autoptr (Image) image = image_decode (input, NULL);
  g_autoptr (IndexedImage) indexed = NULL;
  g_autoptr (Image) again = NULL;
  g_autoptr (Image) small = NULL;
  g_autoptr (GBytes) png = NULL;
  guint factor;

  if (image == NULL || image->width * image->height > MAX_PIXELS)
    return;

  indexed = image_find_indices (image, input);
  g_assert_true (indexed == NULL ||
                 (indexed->width == image->width && indexed->height == image->height));

  png = pngfile_encode (image);
  again = image_decode (png, NULL);
  g_assert_cmpmem (again->pixels, again->width * again->height * IMAGE_CHANNELS, image->pixels,
                   image->width * image->height * IMAGE_CHANNELS);

  factor = image_find_enlargement (image);
  small = image_shrink (image, image->width / factor, image->height / factor);
  g_assert_cmpuint (small->width * factor, ==, image->width);
}
