/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-accept"

#include "config.h"

#include "games/botw/mods/botw-accept.h"

#include "games/botw/entries/botw-shop-private.h"
#include "games/botw/flags/botw-declare.h"

/* The changes for botw_table_apply(), for each table. */
typedef struct
{
  GHashTable *entries;
  GHashTable *sold_out;
  /* For the dictionaries that mix the members of both projects. */
  Byml *nodes;
} Reversal;

static void
value_free (gpointer value)
{
  if (value != NULL)
    botw_value_unref (value);
}

static void
restore (GHashTable *changes, guint32 hash, const BotwValue *value)
{
  g_hash_table_insert (changes, GUINT_TO_POINTER (hash),
                       value != NULL ? botw_value_copy (value) : NULL);
}

/* The member comes back as it was stored, even if it is malformed. */
static void
restore_member (
  Reversal *self, guint32 hash, const char *key, const BotwValue *before, const BotwValue *after)
{
  const BotwValue *latest = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (hash));
  BymlNode node = latest != NULL ? latest->stored : after->stored;

  /* Only dictionaries can be mixed. */
  if (node.type == BYML_DICTIONARY && before->stored.type == BYML_DICTIONARY)
    node = byml_with_member (self->nodes, &node, key, byml_lookup (&before->stored, key));
  else
    node = before->stored;

  g_hash_table_insert (self->entries, GUINT_TO_POINTER (hash),
                       botw_value_decode (self->nodes, &node));
}

static void
revert_change (Reversal *self, ItemChange *change, BotwProject *before, BotwProject *after)
{
  guint32 hash = botw_record_get_hash (item_change_get_record (change));

  if (change->kind != ITEM_CHANGE_FIELD)
    restore (self->entries, hash, botw_project_get_value (before, hash));

  if (change->kind != ITEM_CHANGE_FIELD || g_str_equal (change->field->key, BOTW_SOLD_OUT_FLAGS))
    restore (self->sold_out, hash, botw_project_get_sold_out (before, hash));
  else
    restore_member (self, hash, change->field->key, botw_project_get_value (before, hash),
                    botw_project_get_value (after, hash));
}

/* An entry that was undecided before the edit is marked as undecided again. */
static void
apply_to_table (BotwTable *table, GHashTable *changes, const BotwTable *before)
{
  GHashTableIter iter;
  gpointer hash;

  botw_table_apply (table, changes);

  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &hash, NULL))
    if (botw_table_is_undecided (before, GPOINTER_TO_UINT (hash)))
      g_hash_table_add (table->undecided, hash);
}

gboolean
botw_decline_changes (ItemEdit *edit, const GPtrArray *declined, GError **error)
{
  BotwProject *before = BOTW_PROJECT (item_edit_get_base (edit));
  BotwProject *after = BOTW_PROJECT (item_edit_get_project (edit, error));
  g_autoptr (GHashTable) entries = g_hash_table_new_full (NULL, NULL, NULL, value_free);
  g_autoptr (GHashTable) sold_out = g_hash_table_new_full (NULL, NULL, NULL, value_free);
  g_autoptr (Byml) nodes = byml_new (BINARY_BIG_ENDIAN, 0);
  Reversal reversal = { entries, sold_out, nodes };
  g_autoptr (BotwShop) shop = NULL;

  if (after == NULL)
    return FALSE;

  for (guint i = 0; i < declined->len; i++)
    revert_change (&reversal, g_ptr_array_index (declined, i), before, after);

  shop = botw_shop_copy (botw_project_get_shop (after));
  apply_to_table (&shop->entries, entries, &botw_project_get_shop (before)->entries);
  apply_to_table (&shop->sold_out, sold_out, &botw_project_get_shop (before)->sold_out);

  return botw_project_write_shop (after, edit, shop, error);
}

gboolean
botw_declare_added (ItemEdit *edit, const char *const *flag_names, GError **error)
{
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (guint32));
  const BotwTable *entries;
  BotwProject *before;
  BotwProject *after;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  before = BOTW_PROJECT (item_edit_get_base (edit));
  after = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (after == NULL)
    return FALSE;

  for (guint i = 0; flag_names != NULL && flag_names[i] != NULL; i++)
    botw_project_learn_name (after, flag_names[i]);

  entries = &botw_project_get_shop (after)->entries;
  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);

      if (botw_project_get_value (before, hash) == NULL)
        g_array_append_val (hashes, hash);
    }

  if (hashes->len == 0 || botw_project_get_flags (after) == NULL)
    return TRUE;

  return botw_declare (edit, &g_array_index (hashes, guint32, 0), hashes->len, error);
}
