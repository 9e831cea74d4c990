/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/binary.h"

G_BEGIN_DECLS

/* The container format that Nintendo DS files share: a 16-byte header, then named sections. */

#define NITRO_ERROR (nitro_error_quark ())

typedef enum
{
  NITRO_ERROR_MALFORMED,
  /* Valid, but with a feature that item icons do not have. */
  NITRO_ERROR_UNSUPPORTED,
} NitroError;

#define NITRO_SECTION_HEADER_SIZE 8

GQuark nitro_error_quark (void);

/* Starts a file. @signature is its first 8 bytes: magic, byte order mark and version. */
GByteArray *nitro_begin (const char signature[8]);

/* Returns the section's offset, for nitro_end_section(). */
guint nitro_begin_section (GByteArray *file, const char magic[4]);
void nitro_end_section (GByteArray *file, guint start);

/* Takes @file. */
GBytes *nitro_end (GByteArray *file);

static inline void
nitro_append_u16 (GByteArray *file, guint16 value)
{
  binary_append (file, 2, BINARY_LITTLE_ENDIAN, value);
}

static inline void
nitro_append_u32 (GByteArray *file, guint32 value)
{
  binary_append (file, 4, BINARY_LITTLE_ENDIAN, value);
}

static inline guint32
nitro_get_u32 (const guint8 *data)
{
  return binary_get (data, 4, BINARY_LITTLE_ENDIAN);
}

/* What follows the header of the first section, which must be @magic and hold @minimum bytes. */
const guint8 *
nitro_read_section (GBytes *file, const char magic[4], gsize minimum, gsize *size, GError **error);

G_END_DECLS
