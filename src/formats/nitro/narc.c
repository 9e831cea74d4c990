/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/narc.h"

#include "formats/nitro/nitro.h"

#define ALIGNMENT 4
#define PADDING 0xff

static void
append_allocation_table (GByteArray *file, const GPtrArray *members)
{
  guint section = nitro_begin_section (file, "BTAF");
  gsize start = 0;

  nitro_append_u32 (file, members->len);
  for (guint i = 0; i < members->len; i++)
    {
      gsize end = start + g_bytes_get_size (members->pdata[i]);

      nitro_append_u32 (file, start);
      nitro_append_u32 (file, end);
      start = (end + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
  nitro_end_section (file, section);
}

/* Only the root folder: the offset of its names, its first member, and the number of folders. */
static void
append_name_table (GByteArray *file)
{
  guint section = nitro_begin_section (file, "BTNF");

  nitro_append_u32 (file, 4);
  nitro_append_u16 (file, 0);
  nitro_append_u16 (file, 1);
  nitro_end_section (file, section);
}

static void
append_members (GByteArray *file, const GPtrArray *members)
{
  guint section = nitro_begin_section (file, "GMIF");

  for (guint i = 0; i < members->len; i++)
    {
      gsize size = 0;
      const guint8 *data = g_bytes_get_data (members->pdata[i], &size);

      g_byte_array_append (file, data, size);
      binary_align (file, ALIGNMENT, PADDING);
    }
  nitro_end_section (file, section);
}

GBytes *
narc_encode (const GPtrArray *members)
{
  GByteArray *file = nitro_begin ("NARC\xfe\xff\x00\x01");

  append_allocation_table (file, members);
  append_name_table (file);
  append_members (file, members);

  return nitro_end (file);
}
