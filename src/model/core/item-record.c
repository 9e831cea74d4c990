/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-record.h"

#include "model/core/item-value.h"

typedef struct
{
  const ItemField *field;
  GVariant *value;
  char *mistyped;
  char *lock;
  guint line;
} Entry;

G_DEFINE_BOXED_TYPE (ItemRecord, item_record, item_record_ref, item_record_unref)

static void
entry_free (Entry *entry)
{
  item_value_unref (entry->value);
  g_free (entry->mistyped);
  g_free (entry->lock);
  g_free (entry);
}

static void
extra_free (ItemExtra *extra)
{
  g_free (extra->key);
  g_free (extra->text);
  g_free (extra);
}

ItemRecord *
item_record_new (const char *id, const char *path)
{
  ItemRecord *self = g_atomic_rc_box_new0 (ItemRecord);

  self->id = g_strdup (id);
  self->path = g_strdup (path);
  self->entries =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) entry_free);

  return self;
}

ItemRecord *
item_record_ref (ItemRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
record_clear (ItemRecord *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->heading);
  g_free (self->path);
  g_free (self->words);
  g_free (self->heading_key);
  g_free (self->title_key);
  g_hash_table_unref (self->entries);
  g_clear_pointer (&self->extras, g_ptr_array_unref);
  g_clear_pointer (&self->files, g_ptr_array_unref);
  item_record_set_data (self, NULL, NULL);
}

void
item_record_unref (ItemRecord *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) record_clear);
}

static Entry *
ensure_entry (ItemRecord *self, const ItemField *field, guint line)
{
  Entry *entry = g_hash_table_lookup (self->entries, field->key);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->field = field;
      g_hash_table_insert (self->entries, (char *) field->key, entry);
    }
  entry->line = line;

  return entry;
}

/* An entry that is only locked or mistyped has no value, but one that was set to NULL is null,
 * which hides the fallback of a nullable field. */
static gboolean
holds_value (const Entry *entry)
{
  return entry != NULL &&
         (entry->value != NULL || (entry->lock == NULL && entry->mistyped == NULL &&
                                   (entry->field->flags & ITEM_FIELD_NULLABLE)));
}

void
item_record_set (ItemRecord *self, const ItemField *field, GVariant *value, guint line)
{
  Entry *entry = ensure_entry (self, field, line);
  g_autoptr (GVariant) earlier = entry->value;

  entry->value = item_value_ref (value);
}

void
item_record_set_mistyped (ItemRecord *self, const ItemField *field, const char *text, guint line)
{
  g_set_str (&ensure_entry (self, field, line)->mistyped, text);
}

void
item_record_lock (ItemRecord *self, const ItemField *field, const char *reason, guint line)
{
  g_set_str (&ensure_entry (self, field, line)->lock, reason);
}

static void
add_extra (ItemRecord *self, const char *key, const char *text, gboolean is_note)
{
  ItemExtra *extra = g_new (ItemExtra, 1);

  *extra = (ItemExtra){ g_utf8_make_valid (key, -1), g_utf8_make_valid (text, -1), is_note };
  if (self->extras == NULL)
    self->extras = g_ptr_array_new_with_free_func ((GDestroyNotify) extra_free);
  g_ptr_array_add (self->extras, extra);
}

void
item_record_add_extra (ItemRecord *self, const char *key, const char *text)
{
  add_extra (self, key, text, FALSE);
}

void
item_record_add_note (ItemRecord *self, const char *key, const char *text)
{
  add_extra (self, key, text, TRUE);
}

void
item_record_add_file (ItemRecord *self, const char *path)
{
  if (self->files == NULL)
    self->files = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->files, g_strdup (path));
}

const char *
item_record_get_title (const ItemRecord *self)
{
  if (self->title != NULL && self->title[0] != '\0')
    return self->title;

  return self->id;
}

void
item_record_set_data (ItemRecord *self, gpointer data, GDestroyNotify free_data)
{
  if (self->free_data != NULL && self->data != NULL)
    self->free_data (self->data);
  self->data = data;
  self->free_data = free_data;
}

gpointer
item_record_get_data (const ItemRecord *self)
{
  return self->data;
}

GVariant *
item_record_get (const ItemRecord *self, const ItemField *field)
{
  const Entry *entry = g_hash_table_lookup (self->entries, field->key);

  return holds_value (entry) ? entry->value : item_field_get_fallback (field);
}

GVariant *
item_record_get_stored (const ItemRecord *self, const char *key)
{
  const Entry *entry = g_hash_table_lookup (self->entries, key);

  return entry != NULL ? entry->value : NULL;
}

static GVariant *
get_typed (const ItemRecord *self, const char *key, const GVariantType *type)
{
  GVariant *value = item_record_get_stored (self, key);

  return value != NULL && g_variant_is_of_type (value, type) ? value : NULL;
}

const char *
item_record_get_string (const ItemRecord *self, const char *key)
{
  GVariant *value = get_typed (self, key, G_VARIANT_TYPE_STRING);

  return value != NULL ? g_variant_get_string (value, NULL) : NULL;
}

gboolean
item_record_get_boolean (const ItemRecord *self, const char *key)
{
  GVariant *value = get_typed (self, key, G_VARIANT_TYPE_BOOLEAN);

  return value != NULL && g_variant_get_boolean (value);
}

gint64
item_record_get_integer (const ItemRecord *self, const char *key, gint64 otherwise)
{
  GVariant *value = get_typed (self, key, G_VARIANT_TYPE_INT64);

  return value != NULL ? g_variant_get_int64 (value) : otherwise;
}

const char *
item_record_get_mistyped (const ItemRecord *self, const ItemField *field)
{
  const Entry *entry = g_hash_table_lookup (self->entries, field->key);

  return entry != NULL ? entry->mistyped : NULL;
}

static gboolean
is_mistyped (gpointer key, gpointer entry, gpointer user_data)
{
  return ((const Entry *) entry)->mistyped != NULL;
}

gboolean
item_record_has_odd_data (const ItemRecord *self)
{
  for (guint i = 0; self->extras != NULL && i < self->extras->len; i++)
    if (!((const ItemExtra *) self->extras->pdata[i])->is_note)
      return TRUE;

  return g_hash_table_find (self->entries, is_mistyped, NULL) != NULL;
}

char *
item_record_dup_json (const ItemRecord *self, const ItemField *field)
{
  const char *mistyped = item_record_get_mistyped (self, field);

  if (mistyped != NULL)
    return g_strdup (mistyped);

  return item_value_to_json (item_record_get (self, field));
}

gboolean
item_record_agree_on (const ItemRecord *a, const ItemRecord *b, const ItemField *field)
{
  return item_value_equal (item_record_get (a, field), item_record_get (b, field)) &&
         g_strcmp0 (item_record_get_mistyped (a, field), item_record_get_mistyped (b, field)) == 0;
}

static gboolean
agrees_with (const ItemRecord *self, const ItemRecord *other)
{
  GHashTableIter iter;
  const Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    if ((holds_value (entry) || entry->mistyped != NULL) &&
        !item_record_agree_on (self, other, entry->field))
      return FALSE;

  return TRUE;
}

gboolean
item_record_equal (const ItemRecord *a, const ItemRecord *b)
{
  return a == b || (agrees_with (a, b) && agrees_with (b, a));
}

guint
item_record_get_line (const ItemRecord *self, const char *key)
{
  const Entry *entry = key != NULL ? g_hash_table_lookup (self->entries, key) : NULL;

  return entry != NULL && entry->line > 0 ? entry->line : self->line;
}

const char *
item_record_get_lock (const ItemRecord *self, const char *key)
{
  const Entry *entry = g_hash_table_lookup (self->entries, key);

  return entry != NULL ? entry->lock : NULL;
}

const GPtrArray *
item_record_get_extras (const ItemRecord *self)
{
  return self->extras;
}

const GPtrArray *
item_record_get_files (const ItemRecord *self)
{
  return self->files;
}
