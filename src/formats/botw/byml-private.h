/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml.h"

G_BEGIN_DECLS

#define BYML_HEADER_SIZE 16
#define BYML_STRING_TABLE 0xc2

/* The size of a slot, of a container's header, and of the alignment of everything. */
#define BYML_WORD 4
#define BYML_MEMBER_SIZE 8

/* The offsets of the header's fields. */
enum
{
  BYML_AT_VERSION = 2,
  BYML_AT_KEYS = 4,
  BYML_AT_STRINGS = 8,
  BYML_AT_ROOT = 12,
};

/* Where an array's slots begin, after its header and its padded type bytes. */
static inline gsize
byml_array_slots (gsize length)
{
  return BYML_WORD + (length + BYML_WORD - 1) / BYML_WORD * BYML_WORD;
}

/* Room for @count nodes, which lasts as long as @self. */
BymlNode *byml_allocate (Byml *self, gsize count);

/* Sorts by key. Returns a key that is repeated, or NULL. */
const char *byml_sort_members (BymlNode *members, guint n_members);

G_END_DECLS
