/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/entries/botw-shop-private.h"

#include <glib/gi18n.h>

#define KEY_ENTRIES "ShopAreaInfo"
#define KEY_SOLD_OUT "SoldOutInfo"
#define KEY_HASHES "Hashes"
#define KEY_VALUES "Values"
#define KEY_UNDECIDED "Undecided"

#define SHOP_VERSION 2

G_DEFINE_QUARK (BotwShopError, botw_shop_error)

static void
table_init (BotwTable *self)
{
  self->hashes = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  self->values = g_ptr_array_new_with_free_func ((GDestroyNotify) botw_value_unref);
  self->undecided = g_hash_table_new (NULL, NULL);
}

static void
table_clear (BotwTable *self)
{
  g_array_unref (self->hashes);
  g_ptr_array_unref (self->values);
  g_hash_table_unref (self->undecided);
}

void
botw_table_inherit_undecided (BotwTable *self, const BotwTable *other)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->hashes->len; i++)
    if (botw_table_is_undecided (other, botw_table_get_hash (self, i)))
      g_hash_table_add (self->undecided, GUINT_TO_POINTER (botw_table_get_hash (self, i)));
}

static void
table_extend (BotwTable *self, const BotwTable *other)
{
  g_array_append_vals (self->hashes, other->hashes->data, other->hashes->len);

  for (guint i = 0; i < other->values->len; i++)
    g_ptr_array_add (self->values, botw_value_ref (g_ptr_array_index (other->values, i)));

  botw_table_inherit_undecided (self, other);
}

guint
botw_table_get_n_pairs (const BotwTable *self)
{
  return MIN (self->hashes->len, self->values->len);
}

GHashTable *
botw_table_index (const BotwTable *self)
{
  GHashTable *index;

  g_return_val_if_fail (self != NULL, NULL);

  index = g_hash_table_new (NULL, NULL);

  for (guint i = botw_table_get_n_pairs (self); i > 0; i--)
    g_hash_table_insert (index, GUINT_TO_POINTER (botw_table_get_hash (self, i - 1)),
                         g_ptr_array_index (self->values, i - 1));

  return index;
}

static void
table_insert (BotwTable *self, guint index, guint32 hash, BotwValue *value)
{
  BotwHash typed = botw_hash_typed (hash);

  g_array_insert_val (self->hashes, index, typed);
  g_ptr_array_insert (self->values, (int) index, value);
}

void
botw_table_append (BotwTable *self, guint32 hash, BotwValue *value)
{
  g_return_if_fail (self != NULL);

  table_insert (self, botw_table_get_n_pairs (self), hash, value);
}

void
botw_table_append_from (BotwTable *self, const BotwTable *other, guint index)
{
  guint32 hash;

  g_return_if_fail (self != NULL);
  g_return_if_fail (other != NULL);

  hash = botw_table_get_hash (other, index);
  botw_table_append (self, hash, botw_value_ref (g_ptr_array_index (other->values, index)));
  if (botw_table_is_undecided (other, hash))
    g_hash_table_add (self->undecided, GUINT_TO_POINTER (hash));
}

typedef struct
{
  guint32 hash;
  BotwValue *value;
} Pair;

static int
compare_pairs (gconstpointer first, gconstpointer second)
{
  const Pair *a = first;
  const Pair *b = second;

  return (a->hash > b->hash) - (a->hash < b->hash);
}

void
botw_table_sort (BotwTable *self)
{
  guint n_pairs;
  g_autoptr (GArray) pairs = NULL;

  g_return_if_fail (self != NULL);

  n_pairs = botw_table_get_n_pairs (self);
  pairs = g_array_sized_new (FALSE, FALSE, sizeof (Pair), n_pairs);

  for (guint i = 0; i < n_pairs; i++)
    {
      Pair pair = { botw_table_get_hash (self, i), g_ptr_array_index (self->values, i) };

      g_array_append_val (pairs, pair);
    }

  g_array_sort (pairs, compare_pairs);

  for (guint i = 0; i < n_pairs; i++)
    {
      const Pair *pair = &g_array_index (pairs, Pair, i);

      g_array_index (self->hashes, BotwHash, i) = botw_hash_typed (pair->hash);
      g_ptr_array_index (self->values, i) = pair->value;
    }
}

/* The pairs of @changes for which @self has no value yet, sorted. */
static GArray *
list_new_pairs (const BotwTable *self, GHashTable *changes)
{
  g_autoptr (GHashTable) index = botw_table_index (self);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &key, &value))
    if (value != NULL && !g_hash_table_contains (index, key))
      {
        Pair pair = { GPOINTER_TO_UINT (key), value };

        g_array_append_val (pairs, pair);
      }

  g_array_sort (pairs, compare_pairs);

  return pairs;
}

/* Appends those of @pairs, from @next on, whose hash is at most @limit. */
static void
append_up_to (BotwTable *self, const GArray *pairs, guint *next, guint32 limit)
{
  for (; *next < pairs->len && g_array_index (pairs, Pair, *next).hash <= limit; ++*next)
    {
      const Pair *pair = &g_array_index (pairs, Pair, *next);

      botw_table_append (self, pair->hash, botw_value_ref (pair->value));
    }
}

void
botw_table_apply (BotwTable *self, GHashTable *changes)
{
  g_autoptr (GArray) added = NULL;
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  BotwTable old;
  guint n_pairs;
  guint next = 0;

  g_return_if_fail (self != NULL);

  added = list_new_pairs (self, changes);
  old = *self;
  n_pairs = botw_table_get_n_pairs (&old);
  table_init (self);

  for (guint i = 0; i < old.hashes->len; i++)
    {
      gpointer key = GUINT_TO_POINTER (botw_table_get_hash (&old, i));
      BotwValue *value = i < n_pairs ? g_ptr_array_index (old.values, i) : NULL;

      append_up_to (self, added, &next, i < n_pairs ? GPOINTER_TO_UINT (key) : G_MAXUINT32);

      /* A change concerns the first of repeated hashes. */
      if (g_hash_table_contains (changes, key) && g_hash_table_add (done, key))
        {
          value = g_hash_table_lookup (changes, key);
          if (value == NULL || i >= n_pairs)
            continue;
        }

      g_array_append_val (self->hashes, g_array_index (old.hashes, BotwHash, i));
      if (value != NULL)
        g_ptr_array_add (self->values, botw_value_ref (value));
    }

  append_up_to (self, added, &next, G_MAXUINT32);
  for (guint i = n_pairs; i < old.values->len; i++)
    g_ptr_array_add (self->values, botw_value_ref (g_ptr_array_index (old.values, i)));

  botw_table_inherit_undecided (self, &old);
  table_clear (&old);
}

static BotwShop *
shop_new_from (Byml *source)
{
  BotwShop *self = g_new (BotwShop, 1);

  self->order = source->order;
  self->source = byml_ref (source);
  table_init (&self->entries);
  table_init (&self->sold_out);

  return self;
}

/* An empty table, laid out as Nintendo's are: Values before Hashes. */
static BymlNode
make_section (Byml *byml, const char *key)
{
  const BymlNode arrays[] = {
    { .type = BYML_ARRAY, .key = KEY_VALUES, .rank = 0 },
    { .type = BYML_ARRAY, .key = KEY_HASHES, .rank = 1 },
  };
  BymlNode section = byml_make_dictionary (byml, arrays, G_N_ELEMENTS (arrays));

  section.key = key;

  return section;
}

BotwShop *
botw_shop_new (BinaryOrder order)
{
  g_autoptr (Byml) source = byml_new (order, SHOP_VERSION);
  const BymlNode sections[] = {
    make_section (source, KEY_ENTRIES),
    make_section (source, KEY_SOLD_OUT),
  };

  source->root = byml_make_dictionary (source, sections, G_N_ELEMENTS (sections));

  return shop_new_from (source);
}

BotwShop *
botw_shop_new_like (const BotwShop *model)
{
  BotwShop *self;

  g_return_val_if_fail (model != NULL, NULL);

  self = shop_new_from (model->source);
  self->order = model->order;

  return self;
}

BotwShop *
botw_shop_copy (const BotwShop *self)
{
  BotwShop *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = botw_shop_new_like (self);
  table_extend (&copy->entries, &self->entries);
  table_extend (&copy->sold_out, &self->sold_out);

  return copy;
}

void
botw_shop_free (BotwShop *self)
{
  table_clear (&self->entries);
  table_clear (&self->sold_out);
  byml_unref (self->source);
  g_free (self);
}

static gboolean
decode_table (BotwTable *self, Byml *source, const char *key, GError **error)
{
  const BymlNode *section = byml_lookup (&source->root, key);
  const BymlNode *hashes = byml_lookup_typed (section, KEY_HASHES, BYML_ARRAY);
  const BymlNode *values = byml_lookup_typed (section, KEY_VALUES, BYML_ARRAY);
  const BymlNode *undecided = byml_lookup_typed (section, KEY_UNDECIDED, BYML_ARRAY);
  BotwHash hash;

  if (hashes == NULL || values == NULL)
    {
      g_set_error (error, BOTW_SHOP_ERROR, BOTW_SHOP_ERROR_NOT_SHOP_DATA,
                   _ ("This BYML is not shop data: it has no %s with Hashes and Values"), key);
      return FALSE;
    }

  if (MAX (hashes->length, values->length) > BOTW_SHOP_MAX_ENTRIES)
    {
      g_set_error (error, BOTW_SHOP_ERROR, BOTW_SHOP_ERROR_TOO_LARGE,
                   _ ("%s has more than %d entries"), key, BOTW_SHOP_MAX_ENTRIES);
      return FALSE;
    }

  g_array_set_size (self->hashes, hashes->length);
  for (guint i = 0; i < hashes->length; i++)
    if (!botw_hash_decode (&hashes->children[i], &g_array_index (self->hashes, BotwHash, i)))
      {
        g_set_error (error, BOTW_SHOP_ERROR, BOTW_SHOP_ERROR_NOT_SHOP_DATA,
                     _ ("Hash %u of %s is not a 32-bit number"), i + 1, key);
        return FALSE;
      }

  for (guint i = 0; i < values->length; i++)
    g_ptr_array_add (self->values, botw_value_decode (source, &values->children[i]));

  for (guint i = 0; undecided != NULL && i < undecided->length; i++)
    if (botw_hash_decode (&undecided->children[i], &hash))
      g_hash_table_add (self->undecided, GUINT_TO_POINTER (hash.value));

  return TRUE;
}

BotwShop *
botw_shop_decode (GBytes *bytes, GError **error)
{
  g_autoptr (Byml) source = NULL;
  g_autoptr (BotwShop) self = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  source = byml_decode (bytes, error);
  if (source == NULL)
    return NULL;

  self = shop_new_from (source);
  if (!decode_table (&self->entries, source, KEY_ENTRIES, error))
    return NULL;
  if (byml_lookup (&source->root, KEY_SOLD_OUT) != NULL &&
      !decode_table (&self->sold_out, source, KEY_SOLD_OUT, error))
    return NULL;

  return g_steal_pointer (&self);
}

static BymlNode
encode_undecided (const BotwTable *self, Byml *byml)
{
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (BotwHash));

  for (guint i = 0; i < self->hashes->len; i++)
    if (botw_table_is_undecided (self, botw_table_get_hash (self, i)))
      g_array_append_val (hashes, g_array_index (self->hashes, BotwHash, i));

  return botw_hashes_encode (hashes, byml);
}

/* Replaces the arrays under @key in the root of @byml. */
static void
encode_table (const BotwTable *self, Byml *byml, const char *key)
{
  const BymlNode *stored = byml_lookup (&byml->root, key);
  g_autofree BymlNode *nodes = g_new (BymlNode, self->values->len);
  BymlNode section;
  BymlNode array;

  if (stored == NULL && self->hashes->len == 0)
    return;

  for (guint i = 0; i < self->values->len; i++)
    nodes[i] = botw_value_encode (g_ptr_array_index (self->values, i), byml);

  section = stored != NULL ? *stored : make_section (byml, key);
  array = byml_make_array (byml, nodes, self->values->len);
  section = byml_with_member (byml, &section, KEY_VALUES, &array);
  array = botw_hashes_encode (self->hashes, byml);
  section = byml_with_member (byml, &section, KEY_HASHES, &array);
  array = encode_undecided (self, byml);
  section = byml_with_member (byml, &section, KEY_UNDECIDED, array.length > 0 ? &array : NULL);
  byml->root = byml_with_member (byml, &byml->root, key, &section);
}

GBytes *
botw_shop_encode (const BotwShop *self)
{
  g_autoptr (Byml) byml = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  byml = byml_new_like (self->source);
  byml->order = self->order;
  byml->root = self->source->root;
  encode_table (&self->entries, byml, KEY_ENTRIES);
  encode_table (&self->sold_out, byml, KEY_SOLD_OUT);

  return byml_encode (byml);
}

/* Replaces the edited values by what decoding them gives. */
static gboolean
decode_edited_values (BotwTable *self, const Byml *model)
{
  g_autoptr (Byml) byml = byml_new_like (model);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (BymlNode));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (Byml) decoded = NULL;
  guint next = 0;

  for (guint i = 0; i < self->values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (self->values, i);
      BymlNode node = botw_value_encode (value, byml);

      if (value->edited != 0)
        g_array_append_val (nodes, node);
    }
  if (nodes->len == 0)
    return TRUE;

  byml->root = byml_make_array (byml, &g_array_index (nodes, BymlNode, 0), nodes->len);
  bytes = byml_encode (byml);
  decoded = byml_decode (bytes, NULL);
  if (decoded == NULL)
    return FALSE;

  for (guint i = 0; i < self->values->len; i++)
    {
      BotwValue *value = g_ptr_array_index (self->values, i);

      if (value->edited == 0)
        continue;

      g_ptr_array_index (self->values, i) =
        botw_value_decode (decoded, &decoded->root.children[next++]);
      botw_value_unref (value);
    }

  return TRUE;
}

BotwShop *
botw_shop_copy_as_decoded (const BotwShop *self)
{
  g_autoptr (BotwShop) copy = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  copy = botw_shop_copy (self);

  if (MAX (copy->entries.hashes->len, copy->sold_out.hashes->len) > BOTW_SHOP_MAX_ENTRIES)
    return NULL;
  if (!decode_edited_values (&copy->entries, self->source) ||
      !decode_edited_values (&copy->sold_out, self->source))
    return NULL;

  return g_steal_pointer (&copy);
}

static void
lay_out_section (Byml *byml, const char *key)
{
  const BymlNode *stored = byml_lookup (&byml->root, key);
  const BymlNode *hashes = byml_lookup (stored, KEY_HASHES);
  BymlNode section;
  BymlNode last;

  if (hashes == NULL)
    return;

  last = *hashes;
  last.rank = G_MAXUINT32;
  section = byml_with_member (byml, stored, KEY_HASHES, NULL);
  section = byml_with_member (byml, &section, KEY_HASHES, &last);
  byml->root = byml_with_member (byml, &byml->root, key, &section);
}

void
botw_shop_lay_out (Byml *byml)
{
  g_return_if_fail (byml != NULL);

  lay_out_section (byml, KEY_ENTRIES);
  lay_out_section (byml, KEY_SOLD_OUT);
}
