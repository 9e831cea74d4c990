/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/narc.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/nitro/nitro.h"

#define ALIGNMENT 4
#define PADDING 0xff
#define COUNT_SIZE 4
#define ENTRY_SIZE 8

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

  g_return_val_if_fail (members != NULL, NULL);

  append_allocation_table (file, members);
  append_name_table (file);
  append_members (file, members);

  return nitro_end (file);
}

/* Moves @offset past the section that starts there, which must be @magic. */
static gboolean
skip_section (GBytes *archive, gsize *offset, const char magic[4])
{
  const guint8 *header = g_bytes_get_region (archive, 1, *offset, NITRO_SECTION_HEADER_SIZE);

  if (header == NULL || memcmp (header, magic, 4) != 0)
    return FALSE;

  *offset += nitro_get_u32 (header + 4);
  return TRUE;
}

static GPtrArray *
read_members (GBytes *archive, const guint8 *table, gsize table_size)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  gsize offset = table + table_size - (const guint8 *) g_bytes_get_data (archive, NULL);
  guint count = binary_get (table, 2, BINARY_LITTLE_ENDIAN);
  gsize data;

  if (count > (table_size - COUNT_SIZE) / ENTRY_SIZE || !skip_section (archive, &offset, "BTNF"))
    return NULL;

  data = offset + NITRO_SECTION_HEADER_SIZE;
  if (!skip_section (archive, &offset, "GMIF"))
    return NULL;

  for (gsize i = 0; i < count; i++)
    {
      const guint8 *entry = table + COUNT_SIZE + i * ENTRY_SIZE;
      guint64 start = nitro_get_u32 (entry);
      guint64 end = nitro_get_u32 (entry + 4);

      if (end < start || !binary_fits (g_bytes_get_size (archive), data + start, end - start))
        return NULL;
      g_ptr_array_add (members, g_bytes_new_from_bytes (archive, data + start, end - start));
    }

  return g_steal_pointer (&members);
}

static gboolean
fit_side_by_side (const GPtrArray *members, gsize size)
{
  guint64 total = 0;

  for (guint i = 0; i < members->len; i++)
    total += g_bytes_get_size (members->pdata[i]);

  return total <= size;
}

GPtrArray *
narc_decode (GBytes *archive, GError **error)
{
  g_autoptr (GPtrArray) members = NULL;
  const guint8 *table;
  gsize size = 0;

  g_return_val_if_fail (archive != NULL, NULL);

  table = nitro_read_section (archive, "BTAF", COUNT_SIZE, &size, error);
  if (table == NULL)
    return NULL;

  /* Members that overlap could make the archive grow without bound when it is written again. */
  members = read_members (archive, table, size);
  if (members == NULL || !fit_side_by_side (members, g_bytes_get_size (archive)))
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The archive is damaged or cut short"));
      return NULL;
    }

  return g_steal_pointer (&members);
}
