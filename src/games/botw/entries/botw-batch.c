/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-batch"

#include "config.h"

#include "games/botw/entries/botw-batch.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-declarations.h"

struct _BotwBatch
{
  BotwProject *project;
  ItemEdit *edit;
  /* The changes for botw_table_apply(), for each table. */
  GHashTable *entries;
  GHashTable *sold_out;
  BotwDeclarations *flags;
};

static void
value_free (gpointer value)
{
  if (value != NULL)
    botw_value_unref (value);
}

BotwBatch *
botw_batch_new (BotwProject *project, ItemEdit *edit)
{
  BotwBatch *self;

  g_return_val_if_fail (BOTW_IS_PROJECT (project), NULL);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  self = g_new (BotwBatch, 1);
  self->project = project;
  self->edit = edit;
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, value_free);
  self->sold_out = g_hash_table_new_full (NULL, NULL, NULL, value_free);
  self->flags = botw_declarations_new (project);

  return self;
}

void
botw_batch_free (BotwBatch *self)
{
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->sold_out);
  botw_declarations_free (self->flags);
  g_free (self);
}

const BotwValue *
botw_batch_get_value (const BotwBatch *self, guint32 hash)
{
  gpointer value;

  g_return_val_if_fail (self != NULL, NULL);

  if (g_hash_table_lookup_extended (self->entries, GUINT_TO_POINTER (hash), NULL, &value))
    return value;

  return botw_project_get_value (self->project, hash);
}

void
botw_batch_replace (BotwBatch *self, guint32 hash, BotwValue *value, BotwValue *sold_out)
{
  g_return_if_fail (self != NULL && value != NULL);

  g_hash_table_insert (self->entries, GUINT_TO_POINTER (hash), botw_value_ref (value));
  g_hash_table_insert (self->sold_out, GUINT_TO_POINTER (hash),
                       sold_out != NULL ? botw_value_ref (sold_out) : NULL);
}

void
botw_batch_remove (BotwBatch *self, guint32 hash)
{
  g_return_if_fail (self != NULL);

  g_hash_table_insert (self->entries, GUINT_TO_POINTER (hash), NULL);
  g_hash_table_insert (self->sold_out, GUINT_TO_POINTER (hash), NULL);
}

static gboolean
fail_in_use (const BotwBatch *self, guint32 hash, const char *name, GError **error)
{
  const BotwValue *holder = botw_batch_get_value (self, hash);
  g_autofree char *id = botw_hash_to_string (hash);

  if (name == NULL)
    name = id;

  if (holder != NULL && holder->dealer != NULL && holder->item != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                 _ ("The hash of “%s”, %s, already belongs to the entry in which %s sells %s"),
                 name, id, holder->dealer, holder->item);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                 _ ("The hash of “%s”, %s, is already in use"), name, id);

  return FALSE;
}

gboolean
botw_batch_add (
  BotwBatch *self, guint32 hash, BotwValue *value, BotwValue *sold_out, GError **error)
{
  g_autofree char *id = botw_hash_to_string (hash);
  g_autofree char *name = NULL;
  g_autoptr (BotwValue) adopted = NULL;

  g_return_val_if_fail (self != NULL && value != NULL, FALSE);

  if (botw_value_is_menu (value, hash))
    name = botw_flag_name_menu (value->dealer, value->item);
  else
    name = botw_project_dup_flag_name (self->project, hash);

  if (botw_batch_get_value (self, hash) != NULL)
    return fail_in_use (self, hash, name, error);

  if (!g_hash_table_contains (self->entries, GUINT_TO_POINTER (hash)))
    {
      /* A broken file may have the hash without a value, or sold-out flags without an entry. */
      const BotwValue *orphan = botw_project_get_sold_out (self->project, hash);

      if (item_project_lookup (ITEM_PROJECT (self->project), id) != NULL)
        return fail_in_use (self, hash, name, error);
      if (orphan != NULL && sold_out != NULL)
        return fail_in_use (self, hash, name, error);
      if (orphan != NULL)
        adopted = botw_value_copy (orphan);
    }

  botw_batch_replace (self, hash, value, adopted != NULL ? adopted : sold_out);
  if (name != NULL)
    botw_batch_declare_flag (self, name);

  return TRUE;
}

void
botw_batch_declare_flag (BotwBatch *self, const char *name)
{
  g_return_if_fail (self != NULL);

  botw_declarations_add (self->flags, name, botw_flag_kind_for_entry (name));
}

void
botw_batch_withdraw_flag (BotwBatch *self, guint32 hash)
{
  g_return_if_fail (self != NULL);

  botw_declarations_remove (self->flags, hash);
}

gboolean
botw_batch_write (BotwBatch *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (g_hash_table_size (self->entries) > 0)
    {
      g_autoptr (BotwShop) shop = botw_shop_copy (botw_project_get_shop (self->project));

      botw_table_apply (&shop->entries, self->entries);
      botw_table_apply (&shop->sold_out, self->sold_out);
      if (!botw_project_write_shop (self->project, self->edit, shop, error))
        return FALSE;
    }

  return botw_declarations_write (self->flags, self->edit, error);
}
