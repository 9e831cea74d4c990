/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/entries/botw-shop-private.h"

#include <string.h>
#include <zlib.h>

#define KEY_DEALER "Dealer"
#define KEY_ITEM "Item"
#define KEY_AREAS "Areas"
#define KEY_FLAGS "SoldOutFlags"

#define HASH_DIGITS 8

BotwHash
botw_hash_typed (guint32 value)
{
  /* The game's reader refuses a negative signed number. */
  return (BotwHash){ value, value <= G_MAXINT32 ? BYML_INT : BYML_UINT };
}

gboolean
botw_hash_is_mistyped (BotwHash hash)
{
  return hash.type != botw_hash_typed (hash.value).type;
}

static guint32
continue_hash (guint32 hash, const char *text)
{
  return crc32 (hash, (const guint8 *) text, strlen (text));
}

guint32
botw_hash_name (const char *name)
{
  return continue_hash (0, name);
}

guint32
botw_hash_menu (const char *dealer, const char *item)
{
  return continue_hash (continue_hash (botw_hash_name (dealer), "_"), item);
}

char *
botw_hash_to_string (guint32 hash)
{
  return g_strdup_printf ("0x%08x", hash);
}

gboolean
botw_hash_parse (const char *text, guint32 *hash)
{
  gsize digits;

  if (g_ascii_strncasecmp (text, "0x", 2) != 0)
    return FALSE;

  digits = strspn (text + 2, "0123456789abcdefABCDEF");
  if (digits == 0 || digits > HASH_DIGITS || text[2 + digits] != '\0')
    return FALSE;

  *hash = g_ascii_strtoull (text + 2, NULL, 16);

  return TRUE;
}

gboolean
botw_hash_decode (const BymlNode *node, BotwHash *hash)
{
  if (node->type < BYML_BOOLEAN || node->type > BYML_UINT)
    return FALSE;

  *hash = (BotwHash){ node->u32, node->type };

  return TRUE;
}

BymlNode
botw_hashes_encode (const GArray *hashes, Byml *byml)
{
  g_autofree BymlNode *nodes = g_new (BymlNode, hashes->len);

  for (guint i = 0; i < hashes->len; i++)
    {
      BotwHash hash = g_array_index (hashes, BotwHash, i);

      nodes[i] = (BymlNode){ .type = hash.type, .u32 = hash.value };
    }

  return byml_make_array (byml, nodes, hashes->len);
}

BotwValue *
botw_value_new (void)
{
  BotwValue *self = g_atomic_rc_box_new0 (BotwValue);

  self->stored.type = BYML_DICTIONARY;

  return self;
}

BotwValue *
botw_value_copy (const BotwValue *self)
{
  BotwValue *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = g_atomic_rc_box_new (BotwValue);
  *copy = *self;
  copy->dealer = g_strdup (self->dealer);
  copy->item = g_strdup (self->item);
  copy->areas = self->areas != NULL ? g_array_ref (self->areas) : NULL;
  copy->flags = self->flags != NULL ? g_array_ref (self->flags) : NULL;
  copy->source = self->source != NULL ? byml_ref (self->source) : NULL;

  return copy;
}

BotwValue *
botw_value_ref (BotwValue *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
botw_value_clear (gpointer data)
{
  BotwValue *self = data;

  g_free (self->dealer);
  g_free (self->item);
  g_clear_pointer (&self->areas, g_array_unref);
  g_clear_pointer (&self->flags, g_array_unref);
  g_clear_pointer (&self->source, byml_unref);
}

void
botw_value_unref (BotwValue *self)
{
  g_atomic_rc_box_release_full (self, botw_value_clear);
}

static void
mark_edited (BotwValue *self, BotwMembers member)
{
  self->edited |= member;
  self->malformed &= ~member;
}

void
botw_value_set_dealer (BotwValue *self, const char *dealer)
{
  g_return_if_fail (self != NULL);

  g_set_str (&self->dealer, dealer);
  mark_edited (self, BOTW_MEMBER_DEALER);
}

void
botw_value_set_item (BotwValue *self, const char *item)
{
  g_return_if_fail (self != NULL);

  g_set_str (&self->item, item);
  mark_edited (self, BOTW_MEMBER_ITEM);
}

void
botw_value_set_areas (BotwValue *self, const GArray *areas)
{
  g_autoptr (GArray) old = NULL;

  g_return_if_fail (self != NULL);

  old = g_steal_pointer (&self->areas);

  if (areas != NULL && areas->len > 0)
    {
      self->areas = g_array_append_vals (botw_areas_new (), areas->data, areas->len);
      botw_areas_normalize (self->areas);
    }

  mark_edited (self, BOTW_MEMBER_AREAS);
}

static int
compare_hashes (gconstpointer first, gconstpointer second)
{
  const BotwHash *a = first;
  const BotwHash *b = second;

  return (a->value > b->value) - (a->value < b->value);
}

static GArray *
normalize_flags (const GArray *flags)
{
  GArray *sorted = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  guint kept = 0;

  g_array_append_vals (sorted, flags->data, flags->len);
  g_array_sort (sorted, compare_hashes);

  for (guint i = 0; i < sorted->len; i++)
    {
      guint32 hash = g_array_index (sorted, BotwHash, i).value;

      if (kept == 0 || hash != g_array_index (sorted, BotwHash, kept - 1).value)
        g_array_index (sorted, BotwHash, kept++) = botw_hash_typed (hash);
    }

  return g_array_set_size (sorted, kept);
}

void
botw_value_set_flags (BotwValue *self, const GArray *flags)
{
  g_autoptr (GArray) old = NULL;

  g_return_if_fail (self != NULL);

  old = g_steal_pointer (&self->flags);

  if (flags != NULL && flags->len > 0)
    self->flags = normalize_flags (flags);

  mark_edited (self, BOTW_MEMBER_FLAGS);
}

gboolean
botw_value_equal (const BotwValue *a, const BotwValue *b)
{
  g_autoptr (Byml) scratch = NULL;
  BymlNode first;
  BymlNode second;

  if (a == NULL || b == NULL || a == b)
    return a == b;
  if (a->edited == 0 && b->edited == 0)
    return byml_equal (&a->stored, &b->stored);

  scratch = byml_new (BINARY_BIG_ENDIAN, 0);
  first = botw_value_encode (a, scratch);
  second = botw_value_encode (b, scratch);

  return byml_equal (&first, &second);
}

gboolean
botw_value_is_malformed (const BotwValue *self)
{
  return self->stored.type != BYML_DICTIONARY || self->malformed != 0;
}

gboolean
botw_value_is_menu (const BotwValue *self, guint32 hash)
{
  return self->dealer != NULL && self->item != NULL &&
         botw_hash_menu (self->dealer, self->item) == hash;
}

gboolean
botw_value_knows_key (const char *key)
{
  static const char *const keys[] = { KEY_DEALER, KEY_ITEM, KEY_AREAS, KEY_FLAGS, NULL };

  return g_strv_contains (keys, key);
}

/* The member @key if it has @type. One of another type is marked as malformed. */
static const BymlNode *
find_member (BotwValue *self, const char *key, BymlType type, BotwMembers member)
{
  const BymlNode *node = byml_lookup (&self->stored, key);

  if (node == NULL || node->type == type)
    return node;

  self->malformed |= member;

  return NULL;
}

static char *
decode_name (BotwValue *self, const char *key, BotwMembers member)
{
  const BymlNode *node = find_member (self, key, BYML_STRING, member);

  return node != NULL ? g_strdup (node->string) : NULL;
}

static gboolean
is_integer (const BymlNode *node)
{
  return node->type == BYML_INT || node->type == BYML_UINT;
}

static void
decode_cell (BotwValue *self, const BymlNode *node)
{
  const BymlNode *pair = node->type == BYML_ARRAY && node->length == 2 ? node->children : NULL;

  if (pair == NULL || pair[0].type != BYML_INT || pair[1].type != BYML_INT)
    self->malformed |= BOTW_MEMBER_AREAS;

  if (pair != NULL && is_integer (&pair[0]) && is_integer (&pair[1]))
    {
      BotwCell cell = { pair[0].s32, pair[1].s32 };

      g_array_append_val (self->areas, cell);
    }
}

static void
decode_flag (BotwValue *self, const BymlNode *node)
{
  BotwHash hash;

  if (is_integer (node) && botw_hash_decode (node, &hash))
    g_array_append_val (self->flags, hash);
  else
    self->malformed |= BOTW_MEMBER_FLAGS;
}

BotwValue *
botw_value_decode (Byml *source, const BymlNode *node)
{
  BotwValue *self = botw_value_new ();
  const BymlNode *list;

  self->source = byml_ref (source);
  self->stored = *node;
  self->dealer = decode_name (self, KEY_DEALER, BOTW_MEMBER_DEALER);
  self->item = decode_name (self, KEY_ITEM, BOTW_MEMBER_ITEM);

  list = find_member (self, KEY_AREAS, BYML_ARRAY, BOTW_MEMBER_AREAS);
  if (list != NULL)
    self->areas = botw_areas_new ();
  for (guint i = 0; list != NULL && i < list->length; i++)
    decode_cell (self, &list->children[i]);

  list = find_member (self, KEY_FLAGS, BYML_ARRAY, BOTW_MEMBER_FLAGS);
  if (list != NULL)
    self->flags = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  for (guint i = 0; list != NULL && i < list->length; i++)
    decode_flag (self, &list->children[i]);

  return self;
}

static BymlNode
encode_areas (const GArray *areas, Byml *byml)
{
  g_autofree BymlNode *cells = g_new (BymlNode, areas->len);

  for (guint i = 0; i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);
      const BymlNode pair[] = {
        { .type = BYML_INT, .s32 = cell.column },
        { .type = BYML_INT, .s32 = cell.row },
      };

      cells[i] = byml_make_array (byml, pair, G_N_ELEMENTS (pair));
    }

  return byml_make_array (byml, cells, areas->len);
}

static BymlNode
put_name (Byml *byml, const BymlNode *node, const char *key, const char *name)
{
  BymlNode string = { .type = BYML_STRING, .string = name };

  return byml_with_member (byml, node, key, name != NULL ? &string : NULL);
}

BymlNode
botw_value_encode (const BotwValue *self, Byml *byml)
{
  BymlNode node = self->stored;
  BymlNode list;

  if (self->edited != 0 && node.type != BYML_DICTIONARY)
    node = (BymlNode){ .type = BYML_DICTIONARY };

  if (self->edited & BOTW_MEMBER_DEALER)
    node = put_name (byml, &node, KEY_DEALER, self->dealer);
  if (self->edited & BOTW_MEMBER_ITEM)
    node = put_name (byml, &node, KEY_ITEM, self->item);

  if (self->edited & BOTW_MEMBER_AREAS)
    {
      if (self->areas != NULL)
        list = encode_areas (self->areas, byml);
      node = byml_with_member (byml, &node, KEY_AREAS, self->areas != NULL ? &list : NULL);
    }

  if (self->edited & BOTW_MEMBER_FLAGS)
    {
      if (self->flags != NULL)
        list = botw_hashes_encode (self->flags, byml);
      node = byml_with_member (byml, &node, KEY_FLAGS, self->flags != NULL ? &list : NULL);
    }

  return node;
}
