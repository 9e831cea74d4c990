/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml.h"
#include "games/botw/entries/botw-grid.h"

G_BEGIN_DECLS

/* ShopGameDataInfo as values. Decoding keeps every fault and unknown key, and encoding writes them
 * back: nothing is sorted or retyped unless a caller asks. */

#define BOTW_SHOP_ERROR (botw_shop_error_quark ())

typedef enum
{
  BOTW_SHOP_ERROR_NOT_SHOP_DATA,
  BOTW_SHOP_ERROR_TOO_LARGE,
} BotwShopError;

#define BOTW_SHOP_MAX_ENTRIES 100000

GQuark botw_shop_error_quark (void);

/* The CRC32 of a flag's name, and the node type that it is stored as. */
typedef struct
{
  guint32 value;
  BymlType type;
} BotwHash;

/* @value with the type that it should have. */
BotwHash botw_hash_typed (guint32 value);
gboolean botw_hash_is_mistyped (BotwHash hash);

guint32 botw_hash_name (const char *name);

/* The hash of "<dealer>_<item>". */
guint32 botw_hash_menu (const char *dealer, const char *item);

/* "0x00bd4d58", which is an entry's id. botw_hash_parse() reads that form, in either case. */
char *botw_hash_to_string (guint32 hash);
gboolean botw_hash_parse (const char *text, guint32 *hash);

typedef enum
{
  BOTW_MEMBER_DEALER = 1 << 0,
  BOTW_MEMBER_ITEM = 1 << 1,
  BOTW_MEMBER_AREAS = 1 << 2,
  BOTW_MEMBER_FLAGS = 1 << 3,
} BotwMembers;

/* An item of either Values array. Read the members freely, but change them only with the setters,
 * and only in a new value or a copy: values are shared between snapshots. */
typedef struct
{
  /* Each is NULL if absent or unreadable. The flags are BotwHashes. */
  char *dealer;
  char *item;
  GArray *areas;
  GArray *flags;
  /* Members that are stored in a form that the game does not read. */
  BotwMembers malformed;
  /* The value as stored, with any unknown keys. It is an empty dictionary in a new value. */
  BymlNode stored;

  /*< private >*/
  BotwMembers edited;
  Byml *source;
} BotwValue;

BotwValue *botw_value_new (void);
BotwValue *botw_value_copy (const BotwValue *self);
BotwValue *botw_value_ref (BotwValue *self);
void botw_value_unref (BotwValue *self);

void botw_value_set_dealer (BotwValue *self, const char *dealer);
void botw_value_set_item (BotwValue *self, const char *item);

/* These store a sorted, rightly typed copy without repeats. NULL or none removes the key. */
void botw_value_set_areas (BotwValue *self, const GArray *areas);
void botw_value_set_flags (BotwValue *self, const GArray *flags);

/* Whether the two would be written alike, unknown keys included. Either may be NULL. */
gboolean botw_value_equal (const BotwValue *a, const BotwValue *b);

/* Whether it is no dictionary, or has a malformed member. */
gboolean botw_value_is_malformed (const BotwValue *self);

/* Whether @hash is that of the value's own "<Dealer>_<Item>". */
gboolean botw_value_is_menu (const BotwValue *self, guint32 hash);

/* Whether @key is one of those that the members above stand for. */
gboolean botw_value_knows_key (const char *key);

/* BotwHashes, and the BotwValues that belong to them by position. In a broken file the two differ
 * in length, and the hashes are unsorted or repeated. */
typedef struct
{
  GArray *hashes;
  GPtrArray *values;
  /* The set of hashes whose values a repair could not work out. After sorting they look like any
   * other, so the file lists them under a key of Itemsmith's own, which the game does not read. */
  GHashTable *undecided;
} BotwTable;

/* The number of hashes that have a value. */
guint botw_table_get_n_pairs (const BotwTable *self);

static inline guint32
botw_table_get_hash (const BotwTable *self, guint index)
{
  return g_array_index (self->hashes, BotwHash, index).value;
}

static inline gboolean
botw_table_is_undecided (const BotwTable *self, guint32 hash)
{
  return g_hash_table_contains (self->undecided, GUINT_TO_POINTER (hash));
}

/* A table from GUINT_TO_POINTER (hash) to its first BotwValue, borrowed, for many look-ups. */
GHashTable *botw_table_index (const BotwTable *self);

/* Takes @value, and adds a pair after the last. Follow a run of these with botw_table_sort(). */
void botw_table_append (BotwTable *self, guint32 hash, BotwValue *value);

/* Marks those hashes of @self that are undecided in @other. */
void botw_table_inherit_undecided (BotwTable *self, const BotwTable *other);

/* Appends the pair at @index of @other, which stays undecided if it is. */
void botw_table_append_from (BotwTable *self, const BotwTable *other, guint index);

/* Many changes in one pass. @changes goes from GUINT_TO_POINTER (hash) to a BotwValue to put, of
 * which the table takes a reference, or to NULL to remove the hash. */
void botw_table_apply (BotwTable *self, GHashTable *changes);

/* Sorts the pairs, stably, and retypes their hashes. Each value stays with the hash that it had. */
void botw_table_sort (BotwTable *self);

typedef struct
{
  /* Big-endian is Wii U, and little-endian Switch. */
  BinaryOrder order;
  /* ShopAreaInfo and SoldOutInfo. */
  BotwTable entries;
  BotwTable sold_out;

  /*< private >*/
  Byml *source;
} BotwShop;

/* Empty shop data that encodes with Nintendo's layout. */
BotwShop *botw_shop_new (BinaryOrder order);

/* Empty tables, in the byte order and layout of @model, and with its unknown keys. */
BotwShop *botw_shop_new_like (const BotwShop *model);

/* The copy has its own tables, and shares the values. */
BotwShop *botw_shop_copy (const BotwShop *self);
void botw_shop_free (BotwShop *self);

/* Both take plain BYML, without compression. */
BotwShop *botw_shop_decode (GBytes *bytes, GError **error);
GBytes *botw_shop_encode (const BotwShop *self);

/* A copy that equals what botw_shop_decode() would read from the output of botw_shop_encode(). Only
 * the edited values are encoded and decoded to make it. NULL if the data could not be decoded. */
BotwShop *botw_shop_copy_as_decoded (const BotwShop *self);

/* Gives shop data that was read from text the layout of Nintendo's file, by which mod managers tell
 * that it is unchanged. Any other document is left alone. */
void botw_shop_lay_out (Byml *byml);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwValue, botw_value_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwShop, botw_shop_free)

G_END_DECLS
