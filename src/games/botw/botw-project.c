/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-project"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"

const BotwGame *
botw_project_get_game (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->game;
}

gboolean
botw_project_has_game (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  return self->is_dump ||
         item_files_get_bases (item_project_get_files (ITEM_PROJECT (self)))->len > 0;
}

const BotwCatalog *
botw_project_get_catalog (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->catalog;
}

const GPtrArray *
botw_project_get_dealers (BotwProject *self, ItemJob *job, GError **error)
{
  GPtrArray *dealers;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  dealers = g_atomic_pointer_get (&self->dealers);
  if (dealers != NULL)
    return dealers;

  if (self->mod_root == NULL)
    dealers = g_ptr_array_new ();
  else
    dealers =
      botw_dealers_read (self->dealer_cache, self->game, self->catalog,
                         item_project_get_files (ITEM_PROJECT (self)), self->mod_root, job, error);
  if (dealers == NULL)
    return NULL;

  /* Another thread may have read them in the meantime. */
  if (!g_atomic_pointer_compare_and_exchange (&self->dealers, NULL, dealers))
    g_ptr_array_unref (dealers);

  return g_atomic_pointer_get (&self->dealers);
}

gboolean
botw_project_has_shop_data (BotwProject *self)
{
  return botw_project_require_shop_data (self, NULL);
}

gboolean
botw_project_has_own_shop_file (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  return botw_parts_have_file (item_project_get_files (ITEM_PROJECT (self)), self->file);
}

gboolean
botw_project_require_shop_data (BotwProject *self, GError **error)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  if (self->shop_error != NULL)
    g_propagate_error (error, g_error_copy (self->shop_error));

  return self->shop_error == NULL;
}

const BotwShop *
botw_project_get_shop (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->shop;
}

static void
remember_written (BotwProject *self, GBytes *bytes, const BotwShop *shop)
{
  G_MUTEX_AUTO_LOCK (&self->written_mutex, locker);

  g_clear_pointer (&self->written_bytes, g_bytes_unref);
  g_clear_pointer (&self->written_shop, botw_shop_free);
  self->written_bytes = g_bytes_ref (bytes);
  self->written_shop = botw_shop_copy_as_decoded (shop);
}

gboolean
botw_project_write_shop (BotwProject *self, ItemEdit *edit, const BotwShop *shop, GError **error)
{
  BotwShop ordered = *shop;
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  if (!botw_project_require_shop_data (self, error))
    return FALSE;

  ordered.order = self->shop->order;
  bytes = botw_shop_encode (&ordered);
  remember_written (self, bytes, &ordered);

  if (g_bytes_get_size (bytes) > g_bytes_get_size (self->bytes))
    botw_sizes_check_shop_data (item_project_get_files (ITEM_PROJECT (self)), self->file,
                                g_bytes_get_size (bytes), ordered.order,
                                item_edit_get_notes (edit));

  return item_edit_write (edit, self->part, bytes, error);
}

const char *
botw_project_get_file (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->file;
}

const char *
botw_project_get_part (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->part;
}

const char *
botw_project_get_mod_root (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->mod_root;
}

BotwFlags *
botw_project_get_flags (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->flags;
}

const GError *
botw_project_get_flags_error (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->flags_error;
}

gboolean
botw_project_lacks_flag (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  return self->flags != NULL && botw_flags_lookup (self->flags, hash) == NULL;
}

gboolean
botw_project_is_new_flag (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  return self->flags != NULL && botw_flags_lookup (self->flags, hash) != NULL &&
         botw_flags_lookup (self->first_flags, hash) == NULL;
}

const BotwValue *
botw_project_find_menu_value (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (self->menus, GUINT_TO_POINTER (hash));
}

char *
botw_project_dup_flag_name (BotwProject *self, guint32 hash)
{
  const BotwFlag *flag;
  const BotwValue *value;
  const char *dealer;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  value = g_hash_table_lookup (self->menus, GUINT_TO_POINTER (hash));
  if (value != NULL)
    return botw_flag_name_menu (value->dealer, value->item);

  flag = self->flags != NULL ? botw_flags_lookup (self->flags, hash) : NULL;
  if (flag != NULL)
    return g_strdup (flag->name);

  dealer = g_hash_table_lookup (self->dealer_flags, GUINT_TO_POINTER (hash));
  if (dealer != NULL)
    return botw_flag_name_menu (dealer, BOTW_SOLD_OUT_WORD);

  return g_strdup (botw_names_lookup (self->learnt, hash));
}

guint32
botw_project_learn_name (BotwProject *self, const char *name)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), 0);

  return botw_names_learn (self->learnt, name);
}

const BotwValue *
botw_project_get_value (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (self->entries, GUINT_TO_POINTER (hash));
}

const BotwValue *
botw_project_get_sold_out (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (self->sold_out, GUINT_TO_POINTER (hash));
}

gboolean
botw_project_is_menu (BotwProject *self, guint32 hash)
{
  const BotwValue *value = botw_project_get_value (self, hash);

  return value != NULL && botw_value_is_menu (value, hash);
}

gboolean
botw_project_parse_flag (BotwProject *self, const char *text, guint32 *hash, GError **error)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  if (botw_hash_parse (text, hash))
    return TRUE;
  if (!botw_name_check (text, error))
    return FALSE;

  /* A mistyped hash must not be taken for a name and hashed again. */
  if (g_ascii_strncasecmp (text, "0x", 2) == 0 || text[strspn (text, "-0123456789")] == '\0')
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("“%s” is neither the name of a flag nor a hash such as 0x00bd4d58"), text);
      return FALSE;
    }

  *hash = botw_names_learn (self->learnt, text);

  return TRUE;
}

char *
botw_project_describe_flag (BotwProject *self, guint32 hash)
{
  char *name;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  name = botw_project_dup_flag_name (self, hash);

  return name != NULL ? name : botw_hash_to_string (hash);
}

guint32
botw_record_get_hash (const ItemRecord *record)
{
  return g_ascii_strtoull (record->id, NULL, 16);
}
