/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-pictures"

#include "config.h"

#include "formats/image/pngfile.h"
#include "support/test-pictures.h"

#include "formats/binary.h"
#include "formats/image/image-edit.h"
#include "formats/nitro/nclr.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>

/* Odd, so that its multiples are all different colors. */
#define COLOR_STEP 2741

#define GIF_CLEAR 128
#define GIF_END 129

#define PNG_HEADER_OFFSET 12
#define PNG_HEADER_SIZE 17

static void
set_color (guint8 *pixel, guint number)
{
  nclr_color_to_rgb (number * COLOR_STEP & 0x7fff, pixel);
  pixel[3] = G_MAXUINT8;
}

static guint
choose_color (guint pixel, guint n_colors)
{
  return pixel < n_colors ? pixel : (guint) g_test_rand_int_range (0, n_colors);
}

Image *
test_picture_new (guint width, guint height, guint n_colors)
{
  Image *image = image_new (width, height);

  for (guint i = 1; i < width * height; i++)
    set_color (image->pixels + i * IMAGE_CHANNELS, choose_color (i - 1, n_colors));

  return image;
}

IndexedImage *
test_picture_new_indexed (guint width, guint height, guint depth, guint n_colors)
{
  IndexedImage *image = g_new (IndexedImage, 1);

  *image = (IndexedImage){ width, height, depth, n_colors, .indices = g_malloc (width * height) };
  for (guint i = 0; i < n_colors; i++)
    set_color (image->colors[i], n_colors - i);
  for (guint i = 0; i < width * height; i++)
    image->indices[i] = choose_color (i, n_colors);

  return image;
}

Image *
test_picture_enlarge (const Image *image, guint factor)
{
  Image *large = image_new (image->width * factor, image->height * factor);

  for (guint y = 0; y < large->height; y++)
    for (guint x = 0; x < large->width; x++)
      memcpy (image_get_pixel (large, x, y), image_get_pixel (image, x / factor, y / factor),
              IMAGE_CHANNELS);

  return large;
}

GBytes *
test_picture_encode (const Image *image, const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, image->width, image->height);
  g_autoptr (GError) error = NULL;
  char *data;
  gsize size;

  for (guint y = 0; y < image->height; y++)
    for (guint x = 0; x < image->width; x++)
      memcpy (gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf) + x * 3,
              image_get_pixel (image, x, y), 3);

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, &error, NULL);
  g_assert_no_error (error);
  return g_bytes_new_take (data, size);
}

/* With 128 colors and a clear code before each pixel, every code is one byte. */
GBytes *
test_picture_encode_gif (const IndexedImage *image)
{
  GByteArray *file = g_byte_array_new ();
  guint64 size = image->height << 16 | image->width;

  g_byte_array_append (file, (const guint8 *) "GIF89a", 6);
  binary_append (file, 4, BINARY_LITTLE_ENDIAN, size);
  g_byte_array_append (file, (guint8[]){ 0xf6, 0, 0 }, 3);
  for (guint i = 0; i < GIF_CLEAR; i++)
    g_byte_array_append (file, image->colors[i], 3);

  g_byte_array_append (file, (guint8[]){ ',', 0, 0, 0, 0 }, 5);
  binary_append (file, 4, BINARY_LITTLE_ENDIAN, size);
  g_byte_array_append (file, (guint8[]){ 0, 7 }, 2);
  for (guint i = 0; i < image->width * image->height; i++)
    g_byte_array_append (file, (guint8[]){ 2, GIF_CLEAR, image->indices[i] }, 3);
  g_byte_array_append (file, (guint8[]){ 1, GIF_END, 0, ';' }, 4);

  return g_byte_array_free_to_bytes (file);
}

GBytes *
test_picture_claim_size (guint side)
{
  g_autoptr (Image) image = image_new (1, 1);
  GByteArray *file = g_bytes_unref_to_array (pngfile_encode (image));
  guint8 *header = file->data + PNG_HEADER_OFFSET;

  binary_put (header + 4, 4, BINARY_BIG_ENDIAN, side);
  binary_put (header + 8, 4, BINARY_BIG_ENDIAN, side);
  binary_put (header + PNG_HEADER_SIZE, 4, BINARY_BIG_ENDIAN, crc32 (0, header, PNG_HEADER_SIZE));

  return g_byte_array_free_to_bytes (file);
}

char *
test_picture_save (const char *name, GBytes *contents)
{
  g_autofree char *folder = test_folder_new ();
  g_autoptr (GBytes) taken = contents;

  test_write (folder, name, taken);
  return g_build_filename (folder, name, NULL);
}

void
test_picture_assert_shown (const Image *icon, const Image *picture)
{
  ImageRectangle place = image_find_bounds (icon);
  ImageRectangle art = image_find_bounds (picture);

  g_assert_cmpuint (place.width, ==, art.width);
  g_assert_cmpuint (place.height, ==, art.height);
  for (guint y = 0; y < art.height; y++)
    for (guint x = 0; x < art.width; x++)
      {
        const guint8 *shown = image_get_pixel (icon, place.x + x, place.y + y);
        const guint8 *wanted = image_get_pixel (picture, art.x + x, art.y + y);

        g_assert_cmpuint (shown[3], ==, wanted[3]);
        if (wanted[3] != 0)
          g_assert_cmphex (nclr_color_from_rgb (shown), ==, nclr_color_from_rgb (wanted));
      }
}
