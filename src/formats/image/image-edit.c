/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "image-edit"

#include "config.h"

#include "formats/image/image-edit.h"

#include "formats/binary.h"
#include "formats/image/image-private.h"

#include <string.h>

/* A picture with more colors than this is taken for a photograph or scan. */
#define MAX_DRAWN_COLORS 32
#define NOISE_TOLERANCE 24

/* A GIF's graphic control extension: these bytes, its flags, a delay, and the transparent index. */
#define GIF_CONTROL "\x21\xf9\x04"
#define GIF_CONTROL_SIZE 7

static gsize
count_pixels (const Image *self)
{
  return (gsize) self->width * self->height;
}

/* All transparent pixels have the same key. */
static inline guint32
pixel_key (const guint8 *pixel)
{
  guint32 key;

  memcpy (&key, pixel, sizeof key);
  return pixel[3] == 0 ? 0 : key;
}

gboolean
image_is_solid (const Image *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (gsize i = 0; i < count_pixels (self); i++)
    if (!image_pixel_is_solid (self->pixels + i * IMAGE_CHANNELS))
      return FALSE;

  return TRUE;
}

ImageRectangle
image_find_bounds (const Image *self)
{
  guint left = self->width, top = self->height, right = 0, bottom = 0;

  for (guint y = 0; y < self->height; y++)
    for (guint x = 0; x < self->width; x++)
      if (image_pixel_is_solid (image_get_pixel (self, x, y)))
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
        }

  if (right == 0)
    return (ImageRectangle){ 0 };

  return (ImageRectangle){ left, top, right - left, bottom - top };
}

static gboolean
has_few_colors (const Image *self)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);
  guint32 last = 0;

  for (gsize i = 0; i < count_pixels (self) && g_hash_table_size (colors) <= MAX_DRAWN_COLORS; i++)
    {
      guint32 key = pixel_key (self->pixels + i * IMAGE_CHANNELS);

      if (key != last)
        g_hash_table_add (colors, GUINT_TO_POINTER (key));
      last = key;
    }

  return g_hash_table_size (colors) <= MAX_DRAWN_COLORS;
}

void
image_clear_corner_color (Image *self)
{
  const int corner[] = { self->pixels[0], self->pixels[1], self->pixels[2] };
  int tolerance = has_few_colors (self) ? 0 : NOISE_TOLERANCE;

  for (gsize i = 0; i < count_pixels (self); i++)
    {
      guint8 *pixel = self->pixels + i * IMAGE_CHANNELS;

      if (ABS (pixel[0] - corner[0]) <= tolerance && ABS (pixel[1] - corner[1]) <= tolerance &&
          ABS (pixel[2] - corner[2]) <= tolerance)
        pixel[3] = 0;
    }
}

static guint
common_divisor (guint a, guint b)
{
  return b == 0 ? a : common_divisor (b, a % b);
}

guint
image_find_enlargement (const Image *self)
{
  guint factor;

  g_return_val_if_fail (self != NULL, 0);

  factor = common_divisor (self->width, self->height);

  /* The factor must divide every coordinate at which the color changes. */
  for (guint y = 0; y < self->height && factor > 1; y++)
    for (guint x = 0; x < self->width; x++)
      {
        guint32 key = pixel_key (image_get_pixel (self, x, y));

        if (x > 0 && key != pixel_key (image_get_pixel (self, x - 1, y)))
          factor = common_divisor (factor, x);
        if (y > 0 && key != pixel_key (image_get_pixel (self, x, y - 1)))
          factor = common_divisor (factor, y);
      }

  return factor;
}

/* How much of the old pixel @from lies under the new pixel @to, in units of 1/@new_size of an old
 * pixel. */
static inline guint64
overlap (guint from, guint old_size, guint to, guint new_size)
{
  return MIN ((from + 1) * new_size, (to + 1) * old_size) - MAX (from * new_size, to * old_size);
}

static void
average_area (const Image *self, Image *result, guint to_x, guint to_y)
{
  guint8 *target = image_get_pixel (result, to_x, to_y);
  guint64 sums[3] = { 0 };
  guint64 coverage = 0;

  for (guint y = to_y * self->height / result->height;
       y * result->height < (to_y + 1) * self->height; y++)
    {
      guint64 row_weight = overlap (y, self->height, to_y, result->height);

      for (guint x = to_x * self->width / result->width;
           x * result->width < (to_x + 1) * self->width; x++)
        {
          const guint8 *pixel = image_get_pixel (self, x, y);
          guint64 weight = row_weight * overlap (x, self->width, to_x, result->width) * pixel[3];

          for (guint channel = 0; channel < 3; channel++)
            sums[channel] += weight * pixel[channel];
          coverage += weight;
        }
    }

  for (guint channel = 0; channel < 3 && coverage > 0; channel++)
    target[channel] = (sums[channel] + coverage / 2) / coverage;
  target[3] = coverage / count_pixels (self);
}

Image *
image_shrink (const Image *self, guint width, guint height)
{
  Image *result;

  g_return_val_if_fail (width > 0 && width <= self->width, NULL);
  g_return_val_if_fail (height > 0 && height <= self->height, NULL);

  result = image_new (width, height);
  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      average_area (self, result, x, y);

  return result;
}

/* @blocks are what follows the palette. */
static void
read_gif_transparency (const guint8 *blocks, gsize size, IndexedImage *indexed)
{
  const guint8 *control = memmem (blocks, size, GIF_CONTROL, strlen (GIF_CONTROL));

  if (control != NULL && binary_fits (size, control - blocks, GIF_CONTROL_SIZE) && (control[3] & 1))
    indexed->colors[control[GIF_CONTROL_SIZE - 1]][3] = 0;
}

static void
read_gif_palette (GBytes *bytes, IndexedImage *indexed)
{
  const guint8 *flags = g_bytes_get_region (bytes, 1, GIF_FLAGS_OFFSET, 1);
  guint count = flags != NULL ? gif_count_colors (*flags) : 0;
  const guint8 *color = g_bytes_get_region (bytes, 3, GIF_PALETTE_OFFSET, count);

  for (; color != NULL && indexed->n_colors < count; color += 3)
    memcpy (indexed->colors[indexed->n_colors++],
            (guint8[]){ color[0], color[1], color[2], G_MAXUINT8 }, IMAGE_CHANNELS);

  if (color != NULL)
    read_gif_transparency (color, g_bytes_get_size (bytes) - GIF_PALETTE_OFFSET - 3 * count,
                           indexed);
}

static void
read_bmp_palette (GBytes *bytes, IndexedImage *indexed)
{
  const guint8 *info = g_bytes_get_region (bytes, 1, BMP_FILE_HEADER_SIZE, BMP_INFO_SIZE);
  const guint8 *color;
  guint64 info_size, depth, count;

  if (info == NULL)
    return;

  info_size = binary_get (info, 4, BINARY_LITTLE_ENDIAN);
  depth = binary_get (info + BMP_DEPTH_OFFSET, 2, BINARY_LITTLE_ENDIAN);
  count = binary_get (info + BMP_COUNT_OFFSET, 4, BINARY_LITTLE_ENDIAN);
  if (info_size < BMP_INFO_SIZE || depth > 8)
    return;

  count = count > 0 ? MIN (count, 1U << depth) : 1U << depth;
  color = g_bytes_get_region (bytes, 4, BMP_FILE_HEADER_SIZE + info_size, count);
  for (; color != NULL && indexed->n_colors < count; color += 4)
    memcpy (indexed->colors[indexed->n_colors++],
            (guint8[]){ color[2], color[1], color[0], G_MAXUINT8 }, IMAGE_CHANNELS);
}

/* gdk-pixbuf gives only colors, so each is looked up again. */
static gboolean
look_up_pixels (const Image *image, IndexedImage *indexed)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);

  for (guint i = indexed->n_colors; i-- > 0;)
    g_hash_table_insert (indices, GUINT_TO_POINTER (pixel_key (indexed->colors[i])),
                         GUINT_TO_POINTER (i));

  indexed->indices = g_malloc (count_pixels (image));
  for (gsize i = 0; i < count_pixels (image); i++)
    {
      gpointer index;

      if (!g_hash_table_lookup_extended (
            indices, GUINT_TO_POINTER (pixel_key (image->pixels + i * IMAGE_CHANNELS)), NULL,
            &index))
        return FALSE;
      indexed->indices[i] = GPOINTER_TO_UINT (index);
    }

  return TRUE;
}

IndexedImage *
image_find_indices (const Image *image, GBytes *bytes)
{
  g_autoptr (IndexedImage) indexed = NULL;

  if (pngfile_recognize (bytes))
    return pngfile_decode_indexed (bytes, NULL);

  indexed = g_new (IndexedImage, 1);
  *indexed = (IndexedImage){ image->width, image->height, 8 };
  if (binary_starts_with (bytes, "GIF8"))
    read_gif_palette (bytes, indexed);
  else if (binary_starts_with (bytes, "BM"))
    read_bmp_palette (bytes, indexed);

  if (indexed->n_colors == 0 || !look_up_pixels (image, indexed))
    return NULL;

  return g_steal_pointer (&indexed);
}
