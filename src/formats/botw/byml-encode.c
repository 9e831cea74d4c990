/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/byml-private.h"

#include <stdlib.h>
#include <string.h>

/* Something that has been written out of line: a container, a blob or a 64-bit number. */
typedef struct
{
  const GByteArray *out;
  BymlType type;
  guint32 offset;
  guint32 size;
} Piece;

typedef struct
{
  GByteArray *out;
  BinaryOrder order;
  /* Each string's index in its table. */
  GHashTable *keys;
  GHashTable *strings;
  GHashTable *pieces;
} Writer;

static guint
piece_hash (gconstpointer data)
{
  const Piece *piece = data;
  const guint8 *bytes = piece->out->data + piece->offset;
  guint hash = piece->type;

  /* FNV-1a: containers differ in a few low bits, which weaker sums map onto each other. */
  for (guint i = 0; i < piece->size; i++)
    hash = (hash ^ bytes[i]) * 16777619U;

  return hash;
}

static gboolean
piece_equal (gconstpointer first, gconstpointer second)
{
  const Piece *a = first;
  const Piece *b = second;

  return a->type == b->type && a->size == b->size &&
         memcmp (a->out->data + a->offset, b->out->data + b->offset, a->size) == 0;
}

static inline void
write_number (Writer *self, gsize offset, guint width, guint64 value)
{
  binary_put (self->out->data + offset, width, self->order, value);
}

/* Appends @size zeros and returns their offset. */
static gsize
reserve (Writer *self, gsize size)
{
  gsize offset = self->out->len;

  g_byte_array_set_size (self->out, offset + size);
  memset (self->out->data + offset, 0, size);

  return offset;
}

static void
collect_strings (Writer *self, const BymlNode *node)
{
  if (node->type == BYML_STRING)
    g_hash_table_insert (self->strings, (gpointer) node->string, NULL);

  if (!byml_is_container (node))
    return;

  for (guint i = 0; i < node->length; i++)
    {
      if (node->type == BYML_DICTIONARY)
        g_hash_table_insert (self->keys, (gpointer) node->children[i].key, NULL);
      collect_strings (self, &node->children[i]);
    }
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (a, b);
}

/* Numbers the strings of @table, and points the header's @slot at them. */
static void
write_table (Writer *self, GHashTable *table, gsize slot)
{
  g_autoptr (GPtrArray) sorted = g_hash_table_get_keys_as_ptr_array (table);
  gsize start;

  if (sorted->len == 0)
    return;

  g_ptr_array_sort_values (sorted, compare_strings);
  start = reserve (self, BYML_WORD * (sorted->len + 2));
  write_number (self, slot, BYML_WORD, start);
  write_number (self, start, 1, BYML_STRING_TABLE);
  write_number (self, start + 1, 3, sorted->len);

  for (guint i = 0; i < sorted->len; i++)
    {
      char *text = g_ptr_array_index (sorted, i);

      write_number (self, start + BYML_WORD * (i + 1), BYML_WORD, self->out->len - start);
      g_byte_array_append (self->out, (const guint8 *) text, strlen (text) + 1);
      g_hash_table_insert (table, text, GUINT_TO_POINTER (i));
    }

  write_number (self, start + BYML_WORD * (sorted->len + 1), BYML_WORD, self->out->len - start);
  binary_align (self->out, BYML_WORD, 0);
}

/* Deduplicates the piece that was just written. If an equal one exists, this truncates the output
 * to @mark and returns that one's offset. Otherwise it returns the new piece's. Children are
 * deduplicated first, so equal values are equal bytes. */
static guint32
deduplicate (Writer *self, BymlType type, gsize offset, gsize size, gsize mark)
{
  Piece piece = { self->out, type, offset, size };
  const Piece *twin = g_hash_table_lookup (self->pieces, &piece);

  if (twin != NULL)
    {
      g_byte_array_set_size (self->out, mark);
      return twin->offset;
    }

  g_hash_table_add (self->pieces, g_memdup2 (&piece, sizeof piece));
  binary_align (self->out, BYML_WORD, 0);

  return offset;
}

static guint32
write_blob (Writer *self, const BymlNode *node)
{
  gsize mark = self->out->len;
  gsize header = node->type == BYML_BLOB ? BYML_WORD : 2 * BYML_WORD;
  gsize offset;

  reserve (self, header);
  if (node->type == BYML_ALIGNED_BLOB)
    {
      binary_align (self->out, MAX (node->alignment, 1), 0);
      write_number (self, self->out->len - BYML_WORD, BYML_WORD, node->alignment);
    }

  offset = self->out->len - header;
  write_number (self, offset, BYML_WORD, node->length);
  if (node->length > 0)
    g_byte_array_append (self->out, node->data, node->length);

  return deduplicate (self, node->type, offset, header + node->length, mark);
}

static guint32 write_value (Writer *self, const BymlNode *node);

static guint32
write_array (Writer *self, const BymlNode *node)
{
  gsize slots = byml_array_slots (node->length);
  gsize size = slots + (gsize) BYML_WORD * node->length;
  gsize offset = reserve (self, size);

  write_number (self, offset, 1, node->type);
  write_number (self, offset + 1, 3, node->length);

  for (gsize i = 0; i < node->length; i++)
    {
      write_number (self, offset + BYML_WORD + i, 1, node->children[i].type);
      write_number (self, offset + slots + BYML_WORD * i, BYML_WORD,
                    write_value (self, &node->children[i]));
    }

  return deduplicate (self, node->type, offset, size, offset);
}

static int
compare_ranks (const void *first, const void *second)
{
  const BymlNode *a = *(const BymlNode *const *) first;
  const BymlNode *b = *(const BymlNode *const *) second;

  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;

  return (a > b) - (a < b);
}

/* A container's children, a dictionary's in the order of their ranks. */
static const BymlNode **
list_children (const BymlNode *node)
{
  const BymlNode **children = g_new (const BymlNode *, node->length);

  for (guint i = 0; i < node->length; i++)
    children[i] = &node->children[i];
  if (node->type == BYML_DICTIONARY && node->length > 1)
    qsort (children, node->length, sizeof *children, compare_ranks);

  return children;
}

static guint32
write_dictionary (Writer *self, const BymlNode *node)
{
  g_autofree const BymlNode **members = list_children (node);
  gsize size = BYML_WORD + (gsize) BYML_MEMBER_SIZE * node->length;
  gsize offset = reserve (self, size);

  write_number (self, offset, 1, node->type);
  write_number (self, offset + 1, 3, node->length);

  for (guint i = 0; i < node->length; i++)
    {
      const BymlNode *member = members[i];
      gsize at = offset + BYML_WORD + BYML_MEMBER_SIZE * (member - node->children);

      write_number (self, at, 3, GPOINTER_TO_UINT (g_hash_table_lookup (self->keys, member->key)));
      write_number (self, at + 3, 1, member->type);
      write_number (self, at + BYML_WORD, BYML_WORD, write_value (self, member));
    }

  return deduplicate (self, node->type, offset, size, offset);
}

/* Writes whatever of @node is out of line, and returns the word for its slot. */
static guint32
write_value (Writer *self, const BymlNode *node)
{
  gsize offset = self->out->len;

  switch (node->type)
    {
    case BYML_STRING:
      return GPOINTER_TO_UINT (g_hash_table_lookup (self->strings, node->string));
    case BYML_ARRAY:
      return write_array (self, node);
    case BYML_DICTIONARY:
      return write_dictionary (self, node);
    case BYML_BLOB:
    case BYML_ALIGNED_BLOB:
      return write_blob (self, node);
    case BYML_INT64:
    case BYML_UINT64:
    case BYML_DOUBLE:
      binary_append (self->out, sizeof node->u64, self->order, node->u64);
      return deduplicate (self, node->type, offset, sizeof node->u64, offset);
    case BYML_NULL:
      return 0;
    default:
      return node->u32;
    }
}

/* Writes only the blobs and 64-bit numbers, so that they precede the containers that refer to
 * them. */
static void
write_data (Writer *self, const BymlNode *node)
{
  g_autofree const BymlNode **children = NULL;

  if (!byml_is_container (node))
    {
      write_value (self, node);
      return;
    }

  children = list_children (node);
  for (guint i = 0; i < node->length; i++)
    write_data (self, children[i]);
}

GBytes *
byml_encode (const Byml *self)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) strings = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) pieces = g_hash_table_new_full (piece_hash, piece_equal, g_free, NULL);
  Writer writer = { g_byte_array_new (), self->order, keys, strings, pieces };

  reserve (&writer, BYML_HEADER_SIZE);
  write_number (&writer, 0, 2, 'B' << 8 | 'Y');
  write_number (&writer, BYML_AT_VERSION, 2, self->version);

  collect_strings (&writer, &self->root);
  write_table (&writer, keys, BYML_AT_KEYS);
  write_table (&writer, strings, BYML_AT_STRINGS);

  if (self->data_first)
    write_data (&writer, &self->root);
  write_number (&writer, BYML_AT_ROOT, BYML_WORD, write_value (&writer, &self->root));

  return g_byte_array_free_to_bytes (writer.out);
}
