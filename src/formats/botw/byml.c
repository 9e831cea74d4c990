/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/byml-private.h"

#include <stdlib.h>
#include <string.h>

G_DEFINE_QUARK (BymlError, byml_error)

Byml *
byml_new (BinaryOrder order, guint version)
{
  Byml *self = g_atomic_rc_box_new0 (Byml);

  self->order = order;
  self->version = version;
  self->root.type = BYML_NULL;

  return self;
}

Byml *
byml_new_like (const Byml *model)
{
  Byml *self;

  g_return_val_if_fail (model != NULL, NULL);

  self = byml_new (model->order, model->version);
  self->data_first = model->data_first;

  return self;
}

Byml *
byml_ref (Byml *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
byml_clear (gpointer data)
{
  Byml *self = data;

  arena_clear (&self->arena);
  g_clear_pointer (&self->source, g_bytes_unref);
}

void
byml_unref (Byml *self)
{
  g_atomic_rc_box_release_full (self, byml_clear);
}

BymlNode *
byml_allocate (Byml *self, gsize count)
{
  return arena_alloc (&self->arena, count * sizeof (BymlNode));
}

static int
compare_keys (const void *a, const void *b)
{
  return strcmp (((const BymlNode *) a)->key, ((const BymlNode *) b)->key);
}

/* The first member that does not come after the one before it, or NULL. */
static const BymlNode *
find_disorder (const BymlNode *members, guint n_members)
{
  for (guint i = 1; i < n_members; i++)
    if (compare_keys (&members[i - 1], &members[i]) >= 0)
      return &members[i];

  return NULL;
}

const char *
byml_sort_members (BymlNode *members, guint n_members)
{
  const BymlNode *repeated;

  if (find_disorder (members, n_members) == NULL)
    return NULL;

  qsort (members, n_members, sizeof *members, compare_keys);
  repeated = find_disorder (members, n_members);

  return repeated != NULL ? repeated->key : NULL;
}

BymlNode
byml_make_string (Byml *self, const char *text)
{
  return (BymlNode){ .type = BYML_STRING,
                     .string = arena_copy (&self->arena, text, strlen (text)) };
}

BymlNode
byml_make_blob (Byml *self, const guint8 *data, guint32 size)
{
  return (
    BymlNode){ .type = BYML_BLOB, .length = size, .data = arena_copy (&self->arena, data, size) };
}

BymlNode
byml_make_array (Byml *self, const BymlNode *items, guint n_items)
{
  BymlNode *children = arena_copy (&self->arena, items, n_items * sizeof *items);

  return (BymlNode){ .type = BYML_ARRAY, .length = n_items, .children = children };
}

BymlNode
byml_make_dictionary (Byml *self, const BymlNode *members, guint n_members)
{
  BymlNode *children = arena_copy (&self->arena, members, n_members * sizeof *members);

  byml_sort_members (children, n_members);

  return (BymlNode){ .type = BYML_DICTIONARY, .length = n_members, .children = children };
}

BymlNode
byml_with_member (Byml *self, const BymlNode *dictionary, const char *key, const BymlNode *value)
{
  const BymlNode *old = byml_lookup (dictionary, key);
  BymlNode *members = byml_allocate (self, dictionary->length + 1);
  BymlNode result = *dictionary;

  g_return_val_if_fail (dictionary->type == BYML_DICTIONARY, result);

  result.children = members;
  result.length = 0;

  for (guint i = 0; i < dictionary->length; i++)
    if (&dictionary->children[i] != old)
      members[result.length++] = dictionary->children[i];

  if (value != NULL)
    {
      BymlNode *member = &members[result.length++];

      *member = *value;
      member->key = key;
      if (old != NULL)
        member->rank = old->rank;
      byml_sort_members (members, result.length);
    }

  return result;
}

const BymlNode *
byml_lookup (const BymlNode *dictionary, const char *key)
{
  BymlNode wanted = { .key = key };

  if (dictionary == NULL || dictionary->type != BYML_DICTIONARY || dictionary->length == 0)
    return NULL;

  return bsearch (&wanted, dictionary->children, dictionary->length, sizeof wanted, compare_keys);
}

const BymlNode *
byml_lookup_typed (const BymlNode *dictionary, const char *key, BymlType type)
{
  const BymlNode *member = byml_lookup (dictionary, key);

  return member != NULL && member->type == type ? member : NULL;
}

const char *
byml_lookup_string (const BymlNode *dictionary, const char *key)
{
  const BymlNode *member = byml_lookup_typed (dictionary, key, BYML_STRING);

  return member != NULL ? member->string : NULL;
}

static gboolean
children_equal (const BymlNode *a, const BymlNode *b)
{
  for (guint i = 0; i < a->length; i++)
    {
      if (a->type == BYML_DICTIONARY && compare_keys (&a->children[i], &b->children[i]) != 0)
        return FALSE;
      if (!byml_equal (&a->children[i], &b->children[i]))
        return FALSE;
    }

  return TRUE;
}

gboolean
byml_equal (const BymlNode *a, const BymlNode *b)
{
  if (a->type != b->type)
    return FALSE;

  switch (a->type)
    {
    case BYML_STRING:
      return g_str_equal (a->string, b->string);
    case BYML_BLOB:
    case BYML_ALIGNED_BLOB:
      return a->length == b->length &&
             (a->length == 0 || memcmp (a->data, b->data, a->length) == 0);
    case BYML_ARRAY:
    case BYML_DICTIONARY:
      return a->length == b->length && children_equal (a, b);
    case BYML_INT64:
    case BYML_UINT64:
    case BYML_DOUBLE:
      return a->u64 == b->u64;
    case BYML_NULL:
      return TRUE;
    default:
      return a->u32 == b->u32;
    }
}
