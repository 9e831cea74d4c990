/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/arena.h"
#include "formats/binary.h"

G_BEGIN_DECLS

#define BYML_ERROR (byml_error_quark ())

typedef enum
{
  BYML_ERROR_NOT_BYML,
  BYML_ERROR_MALFORMED,
  /* A version, or a kind of node, from after version 4. */
  BYML_ERROR_UNSUPPORTED,
  BYML_ERROR_TOO_LARGE,
} BymlError;

/* A shared container or string counts each time that it is used. */
#define BYML_MAX_DEPTH 100
#define BYML_MAX_VALUES 4000000
#define BYML_MAX_TEXT (128 * 1024 * 1024)
#define BYML_MAX_ALIGNMENT 0x10000

typedef enum
{
  BYML_STRING = 0xa0,
  BYML_BLOB = 0xa1,
  BYML_ALIGNED_BLOB = 0xa2,
  BYML_ARRAY = 0xc0,
  BYML_DICTIONARY = 0xc1,
  BYML_BOOLEAN = 0xd0,
  BYML_INT = 0xd1,
  BYML_FLOAT = 0xd2,
  BYML_UINT = 0xd3,
  BYML_INT64 = 0xd4,
  BYML_UINT64 = 0xd5,
  BYML_DOUBLE = 0xd6,
  BYML_NULL = 0xff,
} BymlType;

/* One value. Nodes are copied by assignment and own nothing: what they point to belongs to a Byml
 * and never changes, so a container can be shared safely. A number or a borrowed string is a
 * literal: (BymlNode) { .type = BYML_INT, .key = "Count", .s32 = 3 }. */
typedef struct _BymlNode BymlNode;

struct _BymlNode
{
  BymlType type;
  /* The number of children, or a blob's size in bytes. */
  guint32 length;
  /* The name of a dictionary's member. */
  const char *key;
  /* A dictionary's members are laid out by ascending rank, then by key. */
  guint32 rank;
  guint32 alignment;
  union
  {
    /* A boolean is a u32. */
    guint32 u32;
    gint32 s32;
    float f32;
    guint64 u64;
    gint64 s64;
    double f64;
    const char *string;
    const guint8 *data;
    /* A dictionary's are sorted by key. */
    const BymlNode *children;
  };
};

/* A document, and the memory of its nodes. */
typedef struct
{
  BinaryOrder order;
  guint version;
  /* Whether 64-bit numbers and blobs precede the containers, as in Nintendo's later files. */
  gboolean data_first;
  /* A container, or null. */
  BymlNode root;

  /*< private >*/
  Arena arena;
  GBytes *source;
} Byml;

GQuark byml_error_quark (void);

Byml *byml_new (BinaryOrder order, guint version);

/* An empty document with the byte order, version and layout of @model. */
Byml *byml_new_like (const Byml *model);
Byml *byml_ref (Byml *self);
void byml_unref (Byml *self);

gboolean byml_has_magic (GBytes *bytes);
Byml *byml_decode (GBytes *bytes, GError **error);

/* Equal containers are written once. The nodes may belong to any document that is still alive. */
GBytes *byml_encode (const Byml *self);

/* These copy their input into @self. The members of a dictionary have distinct keys, in any order.
 */
BymlNode byml_make_string (Byml *self, const char *text);
BymlNode byml_make_blob (Byml *self, const guint8 *data, guint32 size);
BymlNode byml_make_array (Byml *self, const BymlNode *items, guint n_items);
BymlNode byml_make_dictionary (Byml *self, const BymlNode *members, guint n_members);

/* A copy of @dictionary in which @key, which is borrowed, is @value. NULL removes the member. */
BymlNode
byml_with_member (Byml *self, const BymlNode *dictionary, const char *key, const BymlNode *value);

/* These give NULL if @dictionary is NULL or no dictionary, or has no such member of that type. */
const BymlNode *byml_lookup (const BymlNode *dictionary, const char *key);
const BymlNode *byml_lookup_typed (const BymlNode *dictionary, const char *key, BymlType type);
const char *byml_lookup_string (const BymlNode *dictionary, const char *key);

static inline gboolean
byml_is_container (const BymlNode *node)
{
  return node->type == BYML_ARRAY || node->type == BYML_DICTIONARY;
}

/* Whether two nodes have the same types and values throughout. */
gboolean byml_equal (const BymlNode *a, const BymlNode *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Byml, byml_unref)

G_END_DECLS
