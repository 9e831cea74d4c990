/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/pngfile.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#define SIGNATURE_SIZE 8
#define COLOR_TYPE_OFFSET 25

/* libpng leaves a failed call by longjmp(), so all that needs freeing lives here. */
typedef struct
{
  png_structp png;
  png_infop info;
  GBytes *bytes;
  gsize offset;
  Image *image;
  IndexedImage *indexed;
} Reader;

typedef void (*ReadFunc) (Reader *reader);

void
indexed_image_free (IndexedImage *self)
{
  g_free (self->indices);
  g_free (self);
}

gboolean
pngfile_recognize (GBytes *bytes)
{
  const guint8 *signature = g_bytes_get_region (bytes, 1, 0, SIGNATURE_SIZE);

  return signature != NULL && png_sig_cmp (signature, 0, SIGNATURE_SIZE) == 0;
}

gboolean
pngfile_is_indexed (GBytes *bytes)
{
  const guint8 *type = g_bytes_get_region (bytes, 1, COLOR_TYPE_OFFSET, 1);

  return pngfile_recognize (bytes) && type != NULL && *type == PNG_COLOR_TYPE_PALETTE;
}

static void
jump_on_error (png_structp png, const char *message)
{
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, const char *message)
{
}

static void
read_bytes (png_structp png, guint8 *buffer, gsize length)
{
  Reader *reader = png_get_io_ptr (png);
  const guint8 *data = g_bytes_get_region (reader->bytes, 1, reader->offset, length);

  if (data == NULL)
    png_longjmp (png, 1);

  memcpy (buffer, data, length);
  reader->offset += length;
}

static void
read_rows (Reader *reader, guint8 *pixels, gsize stride, guint height)
{
  int n_passes = png_set_interlace_handling (reader->png);

  png_read_update_info (reader->png, reader->info);
  g_assert (png_get_rowbytes (reader->png, reader->info) == stride);

  for (int pass = 0; pass < n_passes; pass++)
    for (guint y = 0; y < height; y++)
      png_read_row (reader->png, pixels + y * stride, NULL);
  png_read_end (reader->png, NULL);
}

static void
read_full_color (Reader *reader)
{
  Image *image = image_new (png_get_image_width (reader->png, reader->info),
                            png_get_image_height (reader->png, reader->info));

  reader->image = image;
  png_set_expand (reader->png);
  png_set_scale_16 (reader->png);
  png_set_gray_to_rgb (reader->png);
  png_set_add_alpha (reader->png, G_MAXUINT8, PNG_FILLER_AFTER);
  read_rows (reader, image->pixels, (gsize) image->width * IMAGE_CHANNELS, image->height);
}

static void
read_indexed (Reader *reader)
{
  IndexedImage *image = g_new0 (IndexedImage, 1);
  png_colorp colors = NULL;
  png_bytep alphas = NULL;
  int n_colors = 0;
  int n_alphas = 0;

  reader->indexed = image;
  image->width = png_get_image_width (reader->png, reader->info);
  image->height = png_get_image_height (reader->png, reader->info);
  image->depth = png_get_bit_depth (reader->png, reader->info);
  image->indices = g_malloc0_n (image->width, image->height);

  png_get_PLTE (reader->png, reader->info, &colors, &n_colors);
  png_get_tRNS (reader->png, reader->info, &alphas, &n_alphas, NULL);
  image->n_colors = n_colors;
  for (int i = 0; i < PNGFILE_MAX_COLORS; i++)
    {
      png_color color = i < n_colors ? colors[i] : (png_color){ 0 };

      image->colors[i][0] = color.red;
      image->colors[i][1] = color.green;
      image->colors[i][2] = color.blue;
      image->colors[i][3] = i < n_alphas ? alphas[i] : G_MAXUINT8;
    }

  png_set_packing (reader->png);
  read_rows (reader, image->indices, image->width, image->height);
}

static gboolean
read_guarded (Reader *reader, ReadFunc read_pixels, GError **error)
{
  if (setjmp (png_jmpbuf (reader->png)) != 0)
    {
      g_set_error_literal (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
                           _ ("The image is damaged or cut short"));
      return FALSE;
    }

  png_set_read_fn (reader->png, reader, read_bytes);
  png_set_user_limits (reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  /* Skips all but the pixels, palette and transparency: text and profiles can unpack to any size.
   */
  png_set_keep_unknown_chunks (reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (reader->png, reader->info);
  if (!image_check_size (png_get_image_width (reader->png, reader->info),
                         png_get_image_height (reader->png, reader->info), error))
    return FALSE;

  read_pixels (reader);
  return TRUE;
}

static void
read_file (Reader *reader, ReadFunc read_pixels, GError **error)
{
  reader->png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, jump_on_error, ignore_warning);
  reader->info = png_create_info_struct (reader->png);

  if (!read_guarded (reader, read_pixels, error))
    {
      g_clear_pointer (&reader->image, image_unref);
      g_clear_pointer (&reader->indexed, indexed_image_free);
    }
  png_destroy_read_struct (&reader->png, &reader->info, NULL);
}

Image *
pngfile_decode (GBytes *bytes, GError **error)
{
  Reader reader = { .bytes = bytes };

  read_file (&reader, read_full_color, error);
  return reader.image;
}

IndexedImage *
pngfile_decode_indexed (GBytes *bytes, GError **error)
{
  Reader reader = { .bytes = bytes };

  if (pngfile_is_indexed (bytes))
    read_file (&reader, read_indexed, error);
  else
    g_set_error_literal (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
                         _ ("This is not an indexed PNG image"));

  return reader.indexed;
}

static void
write_bytes (png_structp png, guint8 *data, gsize length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
flush_nothing (png_structp png)
{
}

static void
write_palette (png_structp png, png_infop info, const IndexedImage *image)
{
  png_color colors[PNGFILE_MAX_COLORS] = { 0 };
  png_byte alphas[PNGFILE_MAX_COLORS];
  guint n_alphas = 0;

  for (guint i = 0; i < image->n_colors; i++)
    {
      colors[i] = (png_color){ image->colors[i][0], image->colors[i][1], image->colors[i][2] };
      alphas[i] = image->colors[i][3];
      if (alphas[i] != G_MAXUINT8)
        n_alphas = i + 1;
    }

  png_set_PLTE (png, info, colors, image->n_colors);
  if (n_alphas > 0)
    png_set_tRNS (png, info, alphas, n_alphas, NULL);
}

/* Writing to memory fails only on a wrong call, which libpng's own handler makes fatal. */
static GBytes *
write_file (guint width, guint height, const guint8 *pixels, const IndexedImage *indexed)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  GByteArray *file = g_byte_array_new ();
  gsize stride = (gsize) width * (indexed != NULL ? 1 : IMAGE_CHANNELS);
  int depth = indexed != NULL ? indexed->depth : 8;
  int color_type = indexed != NULL ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA;

  png_set_write_fn (png, file, write_bytes, flush_nothing);
  png_set_IHDR (png, info, width, height, depth, color_type, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (indexed != NULL)
    write_palette (png, info, indexed);
  png_write_info (png, info);

  png_set_packing (png);
  for (guint y = 0; y < height; y++)
    png_write_row (png, pixels + y * stride);
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);

  return g_byte_array_free_to_bytes (file);
}

GBytes *
pngfile_encode (const Image *image)
{
  g_return_val_if_fail (image->width > 0 && image->height > 0, NULL);

  return write_file (image->width, image->height, image->pixels, NULL);
}

GBytes *
pngfile_encode_indexed (const IndexedImage *image)
{
  g_return_val_if_fail (image->width > 0 && image->height > 0, NULL);
  g_return_val_if_fail (image->n_colors > 0 && image->n_colors <= 1U << image->depth, NULL);

  return write_file (image->width, image->height, image->indices, image);
}
