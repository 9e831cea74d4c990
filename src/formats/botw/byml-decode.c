/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/byml-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* Versions after 4 are read as long as they keep to the nodes of version 4. */
#define LAST_VERSION 10

typedef struct
{
  const char *text;
  gsize length;
} String;

/* The size of a node when every shared container and string in it is counted at each use. */
typedef struct
{
  gsize values;
  gsize text;
} Weight;

typedef struct
{
  BymlNode node;
  Weight weight;
  /* 0 while its children are being read. */
  guint height;
} Container;

typedef struct
{
  Byml *byml;
  const guint8 *data;
  gsize size;
  GArray *keys;
  GArray *strings;
  /* Containers, and their positions in that array, from 1, by file offset. */
  GArray *containers;
  GHashTable *seen;
  Weight weight;
  guint32 root;
} Reader;

static void
reader_clear (Reader *self)
{
  g_clear_pointer (&self->byml, byml_unref);
  g_clear_pointer (&self->keys, g_array_unref);
  g_clear_pointer (&self->strings, g_array_unref);
  g_clear_pointer (&self->containers, g_array_unref);
  g_clear_pointer (&self->seen, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static inline guint64
read_number (const Reader *self, gsize offset, guint width)
{
  return binary_get (self->data + offset, width, self->byml->order);
}

static gboolean
fail_at (gsize offset, const char *cause, GError **error)
{
  g_set_error (error, BYML_ERROR, BYML_ERROR_MALFORMED,
               _ ("The BYML data is damaged at offset 0x%zx: %s"), offset, cause);

  return FALSE;
}

static inline gboolean
check_bounds (const Reader *self, gsize offset, guint64 length, GError **error)
{
  return binary_fits (self->size, offset, length) ||
         fail_at (offset, _ ("the file ends too soon"), error);
}

/* The name of a node that only other games' files have, or NULL. */
static const char *
name_foreign_node (guint type)
{
  if (type >= 0x20 && type <= 0x3f)
    return _ ("hash map");

  switch (type)
    {
    case 0xc3:
      return _ ("path table");
    case 0xc4:
      return _ ("ordered dictionary");
    case 0xc5:
      return _ ("relocated string table");
    case 0xc8:
      return _ ("array of one type");
    default:
      return NULL;
    }
}

static gboolean
refuse_node (const Reader *self, guint type, gsize offset, GError **error)
{
  const char *name = name_foreign_node (type);

  if (name != NULL)
    g_set_error (error, BYML_ERROR, BYML_ERROR_UNSUPPORTED,
                 _ ("BYML version %u: node type 0x%02X (%s) at offset 0x%zx is not supported"),
                 self->byml->version, type, name, offset);
  else
    g_set_error (error, BYML_ERROR, BYML_ERROR_UNSUPPORTED,
                 _ ("BYML version %u: node type 0x%02X at offset 0x%zx is unknown or out of place"),
                 self->byml->version, type, offset);

  return FALSE;
}

static inline gboolean
add_weight (Reader *self, gsize values, gsize text, GError **error)
{
  self->weight.values += values;
  self->weight.text += text;

  if (self->weight.values <= BYML_MAX_VALUES && self->weight.text <= (gsize) BYML_MAX_TEXT)
    return TRUE;

  g_set_error (error, BYML_ERROR, BYML_ERROR_TOO_LARGE,
               _ ("The BYML data expands to more than %d values or %d MiB of text"),
               BYML_MAX_VALUES, BYML_MAX_TEXT >> 20);

  return FALSE;
}

static gboolean
read_table (Reader *self, gsize offset, GArray *table, GError **error)
{
  gsize count;

  if (offset == 0)
    return TRUE;
  if (!check_bounds (self, offset, BYML_WORD, error))
    return FALSE;
  if (self->data[offset] != BYML_STRING_TABLE)
    return refuse_node (self, self->data[offset], offset, error);

  count = read_number (self, offset + 1, 3);
  if (!check_bounds (self, offset, BYML_WORD * (count + 2), error))
    return FALSE;
  if (!add_weight (self, count, 0, error))
    return FALSE;

  for (gsize i = 1; i <= count; i++)
    {
      gsize start = offset + read_number (self, offset + BYML_WORD * i, BYML_WORD);
      String string;

      if (!check_bounds (self, start, 1, error))
        return FALSE;

      string.text = (const char *) self->data + start;
      string.length = strnlen (string.text, self->size - start);
      if (!check_bounds (self, start, string.length + 1, error))
        return FALSE;
      if (!add_weight (self, 0, string.length, error))
        return FALSE;
      if (!g_utf8_validate_len (string.text, string.length, NULL))
        return fail_at (start, _ ("a string is not UTF-8"), error);

      g_array_append_val (table, string);
    }

  /* The tables have been checked against the limits already. Start again from zero, since their
   * strings count where they are used. */
  self->weight = (Weight){ 0 };

  return TRUE;
}

static inline gboolean
read_string (
  Reader *self, const GArray *table, gsize index, gsize offset, const char **text, GError **error)
{
  if (index >= table->len)
    return fail_at (offset, _ ("a string is missing from its table"), error);

  *text = g_array_index (table, String, index).text;

  return add_weight (self, 0, g_array_index (table, String, index).length, error);
}

static gboolean
read_data (Reader *self, gsize offset, BymlNode *node, GError **error)
{
  gsize header = node->type == BYML_BLOB ? BYML_WORD : 2 * BYML_WORD;

  if (!check_bounds (self, offset, header, error))
    return FALSE;

  self->byml->data_first = offset < self->root;

  if (node->type != BYML_BLOB && node->type != BYML_ALIGNED_BLOB)
    {
      node->u64 = read_number (self, offset, sizeof node->u64);
      return TRUE;
    }

  node->length = read_number (self, offset, BYML_WORD);
  node->data = self->data + offset + header;
  if (node->type == BYML_ALIGNED_BLOB)
    node->alignment = read_number (self, offset + BYML_WORD, BYML_WORD);
  if (node->alignment > BYML_MAX_ALIGNMENT)
    return fail_at (offset, _ ("a blob has an impossible alignment"), error);

  if (!check_bounds (self, offset + header, node->length, error))
    return FALSE;

  return add_weight (self, 0, (gsize) node->length + node->alignment, error);
}

static guint
read_container (Reader *self, gsize offset, guint depth, BymlNode *node, GError **error);

/* Reads the value of @type in @slot. Returns its height, from 1, or 0 on failure. */
static guint
read_value (Reader *self, guint type, gsize slot, guint depth, BymlNode *node, GError **error)
{
  guint32 word = read_number (self, slot, BYML_WORD);

  *node = (BymlNode){ .type = type };

  switch (type)
    {
    case BYML_STRING:
      return read_string (self, self->strings, word, slot, &node->string, error);
    case BYML_ARRAY:
    case BYML_DICTIONARY:
      return read_container (self, word, depth, node, error);
    case BYML_BLOB:
    case BYML_ALIGNED_BLOB:
    case BYML_INT64:
    case BYML_UINT64:
    case BYML_DOUBLE:
      node->rank = word;
      return read_data (self, word, node, error);
    case BYML_BOOLEAN:
    case BYML_INT:
    case BYML_FLOAT:
    case BYML_UINT:
      node->u32 = word;
      return 1;
    case BYML_NULL:
      return 1;
    default:
      return refuse_node (self, type, slot, error);
    }
}

/* Returns the container's height, or 0 on failure. */
static guint
read_children (Reader *self, gsize offset, guint depth, BymlNode *node, GError **error)
{
  gboolean is_array = node->type == BYML_ARRAY;
  gsize stride = is_array ? BYML_WORD : BYML_MEMBER_SIZE;
  gsize at = offset + (is_array ? byml_array_slots (node->length) : BYML_WORD);
  BymlNode *children;
  guint tallest = 0;

  if (!check_bounds (self, at, node->length * stride, error))
    return 0;
  if (!add_weight (self, node->length, 0, error))
    return 0;

  node->children = children = byml_allocate (self->byml, node->length);

  for (gsize i = 0; i < node->length; i++, at += stride)
    {
      guint type = self->data[is_array ? offset + BYML_WORD + i : at + 3];
      guint height =
        read_value (self, type, at + stride - BYML_WORD, depth + 1, &children[i], error);

      if (height == 0)
        return 0;
      if (!is_array &&
          !read_string (self, self->keys, read_number (self, at, 3), at, &children[i].key, error))
        return 0;
      if (byml_is_container (&children[i]))
        tallest = MAX (tallest, height);
    }

  if (!is_array && byml_sort_members (children, node->length) != NULL)
    return fail_at (offset, _ ("a dictionary repeats a key"), error);

  return tallest + 1;
}

static gboolean
check_depth (guint depth, GError **error)
{
  if (depth <= BYML_MAX_DEPTH)
    return TRUE;

  g_set_error (error, BYML_ERROR, BYML_ERROR_TOO_LARGE,
               _ ("The BYML data is nested more than %d deep"), BYML_MAX_DEPTH);

  return FALSE;
}

static guint
reuse_container (Reader *self, const Container *known, guint depth, BymlNode *node, GError **error)
{
  if (known->height == 0)
    return fail_at (known->node.rank, _ ("a container holds itself"), error);
  if (!check_depth (depth + known->height, error))
    return 0;
  if (!add_weight (self, known->weight.values, known->weight.text, error))
    return 0;

  *node = known->node;

  return known->height;
}

/* @depth is the number of containers around this one. Returns its height, or 0 on failure. */
static guint
read_container (Reader *self, gsize offset, guint depth, BymlNode *node, GError **error)
{
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (self->seen, GSIZE_TO_POINTER (offset)));
  Weight before = self->weight;
  Container container = { 0 };

  if (position > 0)
    return reuse_container (self, &g_array_index (self->containers, Container, position - 1), depth,
                            node, error);

  if (!check_bounds (self, offset, BYML_WORD, error))
    return 0;
  if (!check_depth (depth + 1, error))
    return 0;

  container.node.type = self->data[offset];
  container.node.length = read_number (self, offset + 1, 3);
  container.node.rank = offset;
  if (!byml_is_container (&container.node))
    return refuse_node (self, self->data[offset], offset, error);

  g_array_append_val (self->containers, container);
  position = self->containers->len;
  g_hash_table_insert (self->seen, GSIZE_TO_POINTER (offset), GUINT_TO_POINTER (position));

  container.height = read_children (self, offset, depth, &container.node, error);
  container.weight.values = self->weight.values - before.values;
  container.weight.text = self->weight.text - before.text;
  g_array_index (self->containers, Container, position - 1) = container;
  *node = container.node;

  return container.height;
}

gboolean
byml_has_magic (GBytes *bytes)
{
  gsize size;
  const guint8 *data;

  g_return_val_if_fail (bytes != NULL, FALSE);

  data = g_bytes_get_data (bytes, &size);

  /* The version's high byte is zero, which tells a header from text that begins with "BY". */
  return size >= BYML_WORD &&
         (memcmp (data, "BY\0", 3) == 0 || (memcmp (data, "YB", 2) == 0 && data[3] == 0));
}

Byml *
byml_decode (GBytes *bytes, GError **error)
{
  g_auto (Reader) reader = { 0 };
  Byml *byml;

  g_return_val_if_fail (bytes != NULL, NULL);

  if (!byml_has_magic (bytes))
    {
      g_set_error_literal (error, BYML_ERROR, BYML_ERROR_NOT_BYML, _ ("This is not BYML data"));
      return NULL;
    }

  reader.data = g_bytes_get_data (bytes, &reader.size);
  reader.byml = byml =
    byml_new (reader.data[0] == 'B' ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN, 0);
  byml->source = g_bytes_ref (bytes);
  byml->version = read_number (&reader, BYML_AT_VERSION, 2);

  if (byml->version < 1 || byml->version > LAST_VERSION)
    {
      g_set_error (error, BYML_ERROR, BYML_ERROR_UNSUPPORTED,
                   _ ("BYML version %u is not supported"), byml->version);
      return NULL;
    }

  reader.keys = g_array_new (FALSE, FALSE, sizeof (String));
  reader.strings = g_array_new (FALSE, FALSE, sizeof (String));
  reader.containers = g_array_new (FALSE, FALSE, sizeof (Container));
  reader.seen = g_hash_table_new (NULL, NULL);

  if (!check_bounds (&reader, 0, BYML_HEADER_SIZE, error))
    return NULL;
  if (!read_table (&reader, read_number (&reader, BYML_AT_KEYS, BYML_WORD), reader.keys, error))
    return NULL;
  if (!read_table (&reader, read_number (&reader, BYML_AT_STRINGS, BYML_WORD), reader.strings,
                   error))
    return NULL;

  reader.root = read_number (&reader, BYML_AT_ROOT, BYML_WORD);
  if (reader.root != 0 && read_container (&reader, reader.root, 0, &byml->root, error) == 0)
    return NULL;

  return g_steal_pointer (&reader.byml);
}
