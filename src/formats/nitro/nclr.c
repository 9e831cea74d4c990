/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/nclr.h"

#define DEPTH_4_BITS 3
#define DATA_OFFSET 16
#define COLOR_SIZE 2
#define COLOR_MASK 0x7fff

gboolean
nclr_recognize (GBytes *bytes)
{
  return binary_starts_with (bytes, "RLCN");
}

gboolean
nclr_decode (GBytes *bytes, Nclr *palette, GError **error)
{
  gsize size = 0;
  const guint8 *section =
    nitro_read_section (bytes, "TTLP", DATA_OFFSET + COLOR_SIZE, &size, error);

  g_return_val_if_fail (palette != NULL, FALSE);

  if (section == NULL)
    return FALSE;

  /* Use the section's own size, because some files state the size of their colours wrongly. */
  *palette = (Nclr){ 0 };
  for (gsize i = 0; i < MIN ((size - DATA_OFFSET) / COLOR_SIZE, NCLR_N_COLORS); i++)
    {
      const guint8 *color = section + DATA_OFFSET + i * COLOR_SIZE;

      palette->colors[i] = binary_get (color, COLOR_SIZE, BINARY_LITTLE_ENDIAN) & COLOR_MASK;
    }

  return TRUE;
}

GBytes *
nclr_encode (const Nclr *palette)
{
  GByteArray *file = nitro_begin ("RLCN\xff\xfe\x00\x01");
  guint section = nitro_begin_section (file, "TTLP");
  guint16 data[NCLR_N_COLORS];

  for (guint i = 0; i < NCLR_N_COLORS; i++)
    data[i] = GUINT16_TO_LE (palette->colors[i]);

  nitro_append_u32 (file, DEPTH_4_BITS);
  nitro_append_u32 (file, 0);
  nitro_append_u32 (file, sizeof data);
  nitro_append_u32 (file, DATA_OFFSET);
  g_byte_array_append (file, (const guint8 *) data, sizeof data);
  nitro_end_section (file, section);

  return nitro_end (file);
}
