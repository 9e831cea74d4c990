/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/nitro.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC_SIZE 4
#define SIGNATURE_SIZE 8
#define HEADER_SIZE 16
#define FILE_SIZE_OFFSET 8
#define SECTION_COUNT_OFFSET 14

G_DEFINE_QUARK (NitroError, nitro_error)

GByteArray *
nitro_begin (const char signature[8])
{
  GByteArray *file = g_byte_array_sized_new (1024);

  g_byte_array_append (file, (const guint8 *) signature, SIGNATURE_SIZE);
  nitro_append_u32 (file, 0);
  nitro_append_u16 (file, HEADER_SIZE);
  nitro_append_u16 (file, 0);

  return file;
}

guint
nitro_begin_section (GByteArray *file, const char magic[4])
{
  guint start;

  g_return_val_if_fail (file != NULL, 0);

  start = file->len;
  g_byte_array_append (file, (const guint8 *) magic, MAGIC_SIZE);
  nitro_append_u32 (file, 0);
  file->data[SECTION_COUNT_OFFSET]++;

  return start;
}

void
nitro_end_section (GByteArray *file, guint start)
{
  g_return_if_fail (file != NULL);

  binary_put (file->data + start + MAGIC_SIZE, 4, BINARY_LITTLE_ENDIAN, file->len - start);
}

GBytes *
nitro_end (GByteArray *file)
{
  g_return_val_if_fail (file != NULL, NULL);

  binary_put (file->data + FILE_SIZE_OFFSET, 4, BINARY_LITTLE_ENDIAN, file->len);

  return g_byte_array_free_to_bytes (file);
}

const guint8 *
nitro_read_section (GBytes *file, const char magic[4], gsize minimum, gsize *size, GError **error)
{
  const guint8 *section = g_bytes_get_region (file, 1, HEADER_SIZE, NITRO_SECTION_HEADER_SIZE);
  gsize length = section != NULL ? nitro_get_u32 (section + MAGIC_SIZE) : 0;

  g_return_val_if_fail (size != NULL, NULL);

  if (section == NULL || length < NITRO_SECTION_HEADER_SIZE + minimum ||
      memcmp (section, magic, MAGIC_SIZE) != 0 ||
      !binary_fits (g_bytes_get_size (file), HEADER_SIZE, length))
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                   _ ("The %.4s section is missing or cut short"), magic);
      return NULL;
    }

  *size = length - NITRO_SECTION_HEADER_SIZE;
  return section + NITRO_SECTION_HEADER_SIZE;
}
