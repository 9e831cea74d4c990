/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-image"

#include "config.h"

#include "formats/binary.h"
#include "formats/image/image-decode.h"
#include "formats/image/image-edit.h"
#include "formats/image/pngfile.h"
#include "support/test-pictures.h"

#include <string.h>

static void
assert_same_image (const Image *a, const Image *b)
{
  g_assert_cmpuint (a->width, ==, b->width);
  g_assert_cmpmem (a->pixels, a->width * a->height * IMAGE_CHANNELS, b->pixels,
                   b->width * b->height * IMAGE_CHANNELS);
}

static void
assert_refused (GBytes *bytes, ImageError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (image_decode (bytes, &error));
  g_assert_error (error, IMAGE_ERROR, (int) code);
}

static void
test_png_round_trip (void)
{
  g_autoptr (Image) image = test_picture_new (19, 7, 200);
  g_autoptr (GBytes) png = pngfile_encode (image);
  g_autoptr (Image) again = image_decode (png, NULL);

  assert_same_image (image, again);
}

static void
test_indexed_round_trip (void)
{
  for (guint depth = 1; depth <= 8; depth *= 2)
    {
      g_autoptr (IndexedImage) image = test_picture_new_indexed (13, 5, depth, 1 << depth);
      g_autoptr (GBytes) png = pngfile_encode_indexed (image);
      g_autoptr (IndexedImage) again = pngfile_decode_indexed (png, NULL);

      g_assert_cmpuint (again->depth, ==, depth);
      g_assert_cmpmem (again->indices, again->width * again->height, image->indices, 13 * 5);
      g_assert_cmpmem (again->colors, again->n_colors * IMAGE_CHANNELS, image->colors,
                       image->n_colors * IMAGE_CHANNELS);
    }
}

static void
test_cut_short (void)
{
  g_autoptr (Image) image = test_picture_new (40, 40, 200);
  g_autoptr (IndexedImage) indexed = test_picture_new_indexed (32, 32, 4, 16);
  GBytes *files[] = { pngfile_encode (image), test_picture_encode (image, "jpeg"),
                      test_picture_encode (image, "bmp"), test_picture_encode_gif (indexed) };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) whole = files[i];
      g_autoptr (Image) decoded = image_decode (whole, NULL);

      g_assert_nonnull (decoded);
      for (gsize tenths = 0; tenths < 10; tenths++)
        {
          g_autoptr (GBytes) part =
            g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * tenths / 10);

          assert_refused (part, IMAGE_ERROR_MALFORMED);
        }
    }
}

static void
test_too_large (void)
{
  g_autoptr (IndexedImage) indexed = test_picture_new_indexed (4, 4, 4, 16);
  g_autoptr (GBytes) png = test_picture_claim_size (20000);
  g_autoptr (GByteArray) gif = g_bytes_unref_to_array (test_picture_encode_gif (indexed));
  g_autoptr (GBytes) large_gif = NULL;

  binary_put (gif->data + 6, 4, BINARY_LITTLE_ENDIAN, 20000 << 16 | 20000);
  large_gif = g_bytes_new (gif->data, gif->len);

  assert_refused (png, IMAGE_ERROR_TOO_LARGE);
  assert_refused (large_gif, IMAGE_ERROR_TOO_LARGE);
}

static void
test_enlargement (void)
{
  g_autoptr (Image) image = test_picture_new (12, 9, 5);

  for (guint factor = 1; factor <= 7; factor++)
    {
      g_autoptr (Image) large = test_picture_enlarge (image, factor);
      g_autoptr (Image) small = image_shrink (large, image->width, image->height);

      g_assert_cmpuint (image_find_enlargement (large), ==, factor);
      assert_same_image (small, image);
    }
}

static void
test_shrink_ignores_hidden_colors (void)
{
  g_autoptr (Image) image = image_new (2, 1);
  g_autoptr (Image) small = NULL;

  memcpy (image->pixels, (guint8[]){ 200, 0, 0, 255, 0, 255, 0, 0 }, 8);
  small = image_shrink (image, 1, 1);

  g_assert_cmpmem (small->pixels, IMAGE_CHANNELS, ((guint8[]){ 200, 0, 0, 127 }), IMAGE_CHANNELS);
}

static void
test_gif_indices (void)
{
  g_autoptr (IndexedImage) image = test_picture_new_indexed (10, 10, 4, 16);
  g_autoptr (GBytes) gif = test_picture_encode_gif (image);
  g_autoptr (Image) decoded = image_decode (gif, NULL);
  g_autoptr (IndexedImage) again = image_find_indices (decoded, gif);

  g_assert_cmpmem (again->indices, 100, image->indices, 100);
}

static void
test_bmp_header_size (void)
{
  static const char header[] = "BM\x12\0\0\0\0\0\0\0\x12\0\0\0IHDR";
  g_autoptr (GBytes) bytes = g_bytes_new_static (header, sizeof header);
  g_autoptr (GError) error = NULL;

  g_assert_null (image_decode (bytes, &error));
  g_assert_error (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/image/png-round-trip", test_png_round_trip);
  g_test_add_func ("/image/indexed-round-trip", test_indexed_round_trip);
  g_test_add_func ("/image/cut-short", test_cut_short);
  g_test_add_func ("/image/too-large", test_too_large);
  g_test_add_func ("/image/enlargement", test_enlargement);
  g_test_add_func ("/image/shrink-ignores-hidden-colors", test_shrink_ignores_hidden_colors);
  g_test_add_func ("/image/gif-indices", test_gif_indices);
  g_test_add_func ("/image/bmp-header-size", test_bmp_header_size);

  return g_test_run ();
}
