/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/ncgr.h"

#include <glib/gi18n.h>

#define TILE_SIDE 8
#define TILES_PER_ROW (NCGR_SIDE / TILE_SIDE)
#define N_TILES (TILES_PER_ROW * TILES_PER_ROW)
#define ROW_SIZE (TILE_SIDE / 2)
#define DATA_SIZE (NCGR_N_PIXELS / 2)

#define SIZE_UNSET G_MAXUINT32
#define DEPTH_4_BITS 3
#define MAPPING_1D 0x10

/* Offsets in the RAHC section. */
#define DEPTH_OFFSET 4
#define UNTILED_OFFSET 12
#define DATA_SIZE_OFFSET 16
#define DATA_OFFSET 24

/* The pixel at which the file's row number @row starts, counting eight rows for each tile. */
static guint
locate_row (guint row)
{
  guint tile = row / TILE_SIDE;
  guint x = tile % TILES_PER_ROW * TILE_SIDE;
  guint y = tile / TILES_PER_ROW * TILE_SIDE + row % TILE_SIDE;

  return y * NCGR_SIDE + x;
}

gboolean
ncgr_recognize (GBytes *bytes)
{
  return binary_starts_with (bytes, "RGCN");
}

gboolean
ncgr_decode (GBytes *bytes, Ncgr *sprite, GError **error)
{
  gsize size = 0;
  const guint8 *section = nitro_read_section (bytes, "RAHC", DATA_OFFSET, &size, error);
  const guint8 *data;

  if (section == NULL)
    return FALSE;

  if (nitro_get_u32 (section + DEPTH_OFFSET) != DEPTH_4_BITS || section[UNTILED_OFFSET] != 0 ||
      nitro_get_u32 (section + DATA_SIZE_OFFSET) != DATA_SIZE || size < DATA_OFFSET + DATA_SIZE)
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                           _ ("This is not a tiled sprite of 32×32 pixels in 16 colors"));
      return FALSE;
    }

  data = section + DATA_OFFSET;
  for (guint row = 0; row < N_TILES * TILE_SIDE; row++)
    {
      guint8 *pixel = sprite->indices + locate_row (row);

      for (guint i = 0; i < ROW_SIZE; i++, data++)
        {
          *pixel++ = *data & 0xf;
          *pixel++ = *data >> 4;
        }
    }

  return TRUE;
}

GBytes *
ncgr_encode (const Ncgr *sprite)
{
  GByteArray *file = nitro_begin ("RGCN\xff\xfe\x01\x01");
  guint section = nitro_begin_section (file, "RAHC");
  guint8 data[DATA_SIZE];

  for (guint row = 0; row < N_TILES * TILE_SIDE; row++)
    {
      const guint8 *pixel = sprite->indices + locate_row (row);

      for (guint i = 0; i < ROW_SIZE; i++, pixel += 2)
        data[row * ROW_SIZE + i] = pixel[0] | pixel[1] << 4;
    }

  nitro_append_u32 (file, SIZE_UNSET);
  nitro_append_u32 (file, DEPTH_4_BITS);
  nitro_append_u32 (file, MAPPING_1D);
  nitro_append_u32 (file, 0);
  nitro_append_u32 (file, DATA_SIZE);
  nitro_append_u32 (file, DATA_OFFSET);
  g_byte_array_append (file, data, sizeof data);
  nitro_end_section (file, section);

  return nitro_end (file);
}
