/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/aamp.h"
#include "formats/binary.h"

G_BEGIN_DECLS

#define AAMP_MAGIC "AAMP"
#define AAMP_ORDER BINARY_LITTLE_ENDIAN

/* The words of the header. */
typedef enum
{
  AAMP_HEADER_MAGIC,
  AAMP_HEADER_VERSION,
  AAMP_HEADER_FLAGS,
  AAMP_HEADER_FILE_SIZE,
  AAMP_HEADER_DATA_VERSION,
  AAMP_HEADER_TYPE_SIZE,
  AAMP_HEADER_N_LISTS,
  AAMP_HEADER_N_OBJECTS,
  AAMP_HEADER_N_PARAMETERS,
  AAMP_HEADER_DATA_SIZE,
  AAMP_HEADER_STRINGS_SIZE,
} AampHeaderWord;

enum
{
  /* Offsets count words from the record that holds them. */
  AAMP_WORD = 4,
  AAMP_HEADER_SIZE = 0x30,
  AAMP_VERSION = 2,
  AAMP_FLAG_LITTLE_ENDIAN = 1 << 0,
  AAMP_FLAG_UTF8 = 1 << 1,

  /* A record is a hash, then links: an offset and a count of 16 bits each. A parameter has an
   * offset of 24 bits and its type instead. */
  AAMP_LIST_SIZE = 12,
  AAMP_OBJECT_SIZE = 8,
  AAMP_PARAMETER_SIZE = 8,
  AAMP_FIRST_LINK = 4,
  AAMP_SECOND_LINK = 8,
  AAMP_TYPE_OFFSET = 7,
};

AampList *aamp_list_new (guint32 hash);
AampObject *aamp_object_new (guint32 hash);
gboolean aamp_type_is_string (AampType type);

/* The size of one element of a buffer, or 0 for other types. A buffer's count precedes it, and is
 * kept as the first word of its value. */
guint aamp_type_get_element_size (AampType type);

G_END_DECLS
