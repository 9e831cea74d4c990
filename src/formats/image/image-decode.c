/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "image-decode"

#include "config.h"

#include "formats/image/image-decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/binary.h"
#include "formats/image/image-private.h"
#include "formats/image/pngfile.h"

#define JPEG_MARKER 0xff
#define JPEG_START_OF_SCAN 0xda
#define JPEG_END "\xff\xd9"

/* A WebP file is a RIFF file. */
#define RIFF_HEADER_SIZE 8

static Image *
image_from_pixbuf (GdkPixbuf *pixbuf)
{
  Image *self = image_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  gsize channels = gdk_pixbuf_get_n_channels (pixbuf);
  gsize stride = gdk_pixbuf_get_rowstride (pixbuf);
  const guint8 *pixels = gdk_pixbuf_read_pixels (pixbuf);

  for (guint y = 0; y < self->height; y++)
    for (guint x = 0; x < self->width; x++)
      {
        guint8 *pixel = image_get_pixel (self, x, y);

        pixel[3] = G_MAXUINT8;
        memcpy (pixel, pixels + y * stride + x * channels, channels);
      }

  return self;
}

/* A size of zero tells the loader to stop before it allocates anything. */
static void
refuse_oversized (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal == NULL && !image_check_size (width, height, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
is_whole_bmp (const guint8 *data, gsize size)
{
  /* Where the header gives the sizes of the file, of all before the pixels, and of itself. */
  static const guint offsets[] = { 2, 10, BMP_FILE_HEADER_SIZE };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    if (!binary_fits (size, offsets[i], 4) ||
        binary_get (data + offsets[i], 4, BINARY_LITTLE_ENDIAN) > size)
      return FALSE;

  return TRUE;
}

/* The segments before the pixels are passed over, since a thumbnail there has an end of its own. */
static gboolean
is_whole_jpeg (const guint8 *data, gsize size)
{
  gsize at = 2;

  while (binary_fits (size, at, 4) && data[at] == JPEG_MARKER && data[at + 1] != JPEG_START_OF_SCAN)
    at += data[at + 1] == JPEG_MARKER ? 1 : 2 + binary_get (data + at + 2, 2, BINARY_BIG_ENDIAN);

  return at < size && memmem (data + at, size - at, JPEG_END, strlen (JPEG_END)) != NULL;
}

/* The first frame is enough. */
static gboolean
is_whole_gif (const guint8 *data, gsize size)
{
  gsize at;

  if (size <= GIF_FLAGS_OFFSET)
    return FALSE;

  at = GIF_PALETTE_OFFSET + 3 * gif_count_colors (data[GIF_FLAGS_OFFSET]);
  while (binary_fits (size, at, GIF_FRAME_HEADER_SIZE))
    {
      gboolean is_frame = data[at] == GIF_FRAME;

      /* A frame has a palette and a code size after its header. An extension has a label. */
      if (is_frame)
        at +=
          GIF_FRAME_HEADER_SIZE + 3 * gif_count_colors (data[at + GIF_FRAME_HEADER_SIZE - 1]) + 1;
      else
        at += 2;

      while (at < size && data[at] != 0)
        at += 1 + data[at];
      if (is_frame)
        return at < size;
      at++;
    }

  return FALSE;
}

static gboolean
is_whole_riff (const guint8 *data, gsize size)
{
  return size >= RIFF_HEADER_SIZE &&
         binary_get (data + 4, 4, BINARY_LITTLE_ENDIAN) <= size - RIFF_HEADER_SIZE;
}

/* gdk-pixbuf silently decodes part of a truncated file, so the common formats are checked for their
 * ends first. */
typedef struct
{
  const char *magic;
  gboolean (*is_whole) (const guint8 *data, gsize size);
} Format;

static const Format formats[] = {
  { "\xff\xd8\xff", is_whole_jpeg },
  { "GIF8", is_whole_gif },
  { "BM", is_whole_bmp },
  { "RIFF", is_whole_riff },
};

static gboolean
is_whole (GBytes *bytes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (binary_starts_with (bytes, formats[i].magic))
      return formats[i].is_whole (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return TRUE;
}

static Image *
fail_damaged (GError **error)
{
  g_set_error_literal (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
                       _ ("The image is damaged or cut short"));
  return NULL;
}

static Image *
decode_with_pixbuf (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;
  GError *refusal = NULL;
  gboolean written, closed;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (refuse_oversized), &refusal);
  written = g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  closed = gdk_pixbuf_loader_close (loader, NULL);

  if (refusal != NULL)
    {
      g_propagate_error (error, refusal);
      return NULL;
    }

  if (gdk_pixbuf_loader_get_format (loader) == NULL)
    {
      g_set_error_literal (
        error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
        _ (
          "This is not an image, or no gdk-pixbuf loader for its format is installed. A PNG can always be read."));
      return NULL;
    }

  if (!written || !closed || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return fail_damaged (error);

  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return image_from_pixbuf (upright);
}

Image *
image_decode (GBytes *bytes, GError **error)
{
  if (pngfile_recognize (bytes))
    return pngfile_decode (bytes, error);
  if (!is_whole (bytes))
    return fail_damaged (error);

  return decode_with_pixbuf (bytes, error);
}
