/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-project.h"

#include "model/core/item-files-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHANGING_ABILITIES                                                                         \
  (ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE | ITEM_CAN_RENAME | ITEM_CAN_IMPORT_ICONS |      \
   ITEM_CAN_REPAIR)

typedef struct
{
  ItemFiles *files;
  char *entry;
  char *open_notice;
  char *read_only_reason;
  GPtrArray *fields;
  GHashTable *fields_by_key;
  GPtrArray *records;
  GHashTable *records_by_id;
  ItemAbilities abilities;
  /* The shops are read when they are first needed, by whichever thread needs them. */
  GPtrArray *shops; /* atomic */
} ItemProjectPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ItemProject, item_project, G_TYPE_OBJECT)

static void
item_project_finalize (GObject *object)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (ITEM_PROJECT (object));

  g_clear_object (&priv->files);
  g_free (priv->entry);
  g_free (priv->open_notice);
  g_free (priv->read_only_reason);
  g_ptr_array_unref (priv->fields);
  g_hash_table_unref (priv->fields_by_key);
  g_ptr_array_unref (priv->records);
  g_hash_table_unref (priv->records_by_id);
  g_clear_pointer (&priv->shops, g_ptr_array_unref);

  G_OBJECT_CLASS (item_project_parent_class)->finalize (object);
}

static char *
item_project_real_resolve_goods (ItemProject *self, const char *name, GError **error)
{
  const ItemRecord *record = item_project_find (self, name, error);

  return record != NULL ? g_strdup (record->id) : NULL;
}

static void
item_project_real_check_for_build (ItemProject *self, GPtrArray *diagnostics, ItemJob *job)
{
  ITEM_PROJECT_GET_CLASS (self)->check (self, diagnostics, job);
}

static void
item_project_class_init (ItemProjectClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_project_finalize;
  klass->check_for_build = item_project_real_check_for_build;
  klass->resolve_goods = item_project_real_resolve_goods;
}

static void
item_project_init (ItemProject *self)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  priv->fields = g_ptr_array_new ();
  priv->fields_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  priv->records = g_ptr_array_new_with_free_func ((GDestroyNotify) item_record_unref);
  priv->records_by_id = g_hash_table_new (g_str_hash, g_str_equal);
}

static ItemProject *
load (GType type,
      ItemFiles *files,
      const char *entry,
      ItemProject *previous,
      ItemJob *job,
      GError **error)
{
  g_autoptr (ItemProject) self = g_object_new (type, NULL);
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  priv->files = g_object_ref (files);
  priv->entry = g_strdup (entry);
  if (previous != NULL)
    item_project_set_read_only (self, item_project_get_read_only_reason (previous));

  if (!ITEM_PROJECT_GET_CLASS (self)->load (self, previous, job, error))
    return NULL;

  if (priv->records->len > ITEM_PROJECT_MAX_ITEMS)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("%s: the project has more than %d items"), item_files_get_root (files),
                   ITEM_PROJECT_MAX_ITEMS);
      return NULL;
    }

  return g_steal_pointer (&self);
}

ItemProject *
item_project_load (GType type, ItemFiles *files, const char *entry, ItemJob *job, GError **error)
{
  g_return_val_if_fail (g_type_is_a (type, ITEM_TYPE_PROJECT), NULL);

  return load (type, files, entry, NULL, job, error);
}

ItemProject *
item_project_reload (ItemProject *self, ItemFiles *files, GError **error)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return load (G_OBJECT_TYPE (self), files, item_project_get_entry (self), self, NULL, error);
}

ItemProject *
item_project_reload_with (ItemProject *self, const ItemFileSet *changes, GError **error)
{
  g_autoptr (ItemFiles) files = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  files = item_files_with (item_project_get_files (self), changes, error);
  if (files == NULL)
    return NULL;

  return item_project_reload (self, files, error);
}

void
item_project_add_fields (ItemProject *self, const ItemField *fields, gsize n_fields)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  g_return_if_fail (ITEM_IS_PROJECT (self));

  for (gsize i = 0; i < n_fields; i++)
    {
      g_ptr_array_add (priv->fields, (ItemField *) &fields[i]);
      g_hash_table_insert (priv->fields_by_key, (char *) fields[i].key, (ItemField *) &fields[i]);
    }
}

void
item_project_add_record (ItemProject *self, ItemRecord *record)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  if (g_hash_table_contains (priv->records_by_id, record->id))
    {
      item_record_unref (record);
      return;
    }

  g_ptr_array_add (priv->records, record);
  g_hash_table_insert (priv->records_by_id, record->id, record);
}

static const ItemProjectPrivate *
get_private (ItemProject *self)
{
  return item_project_get_instance_private (self);
}

void
item_project_set_abilities (ItemProject *self, ItemAbilities abilities)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  g_return_if_fail (ITEM_IS_PROJECT (self));

  priv->abilities = abilities;
}

gboolean
item_project_can (ItemProject *self, ItemAbilities abilities)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);

  if (priv->read_only_reason != NULL && (abilities & CHANGING_ABILITIES) != 0)
    return FALSE;

  return (priv->abilities & abilities) == abilities;
}

void
item_project_set_read_only (ItemProject *self, const char *reason)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  g_return_if_fail (ITEM_IS_PROJECT (self));

  g_set_str (&priv->read_only_reason, reason);
}

const char *
item_project_get_read_only_reason (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->read_only_reason;
}

gboolean
item_project_check_writable (ItemProject *self, GError **error)
{
  const char *reason;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);

  reason = item_project_get_read_only_reason (self);
  if (reason != NULL)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_LOCKED, reason);

  return reason == NULL;
}

gboolean
item_project_check_output (ItemProject *self, const char *filename, GError **error)
{
  const ItemProjectClass *klass;
  const char *const *game_folders;
  const char *own[2] = { NULL };

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);

  klass = ITEM_PROJECT_GET_CLASS (self);
  game_folders = item_files_get_game_folders (item_project_get_files (self));
  own[0] = item_files_get_root (item_project_get_files (self));
  if (!item_check_outside_game (game_folders, filename, error))
    return FALSE;

  if (item_check_outside_game (own, filename, NULL))
    return klass->check_output == NULL || klass->check_output (game_folders, filename, error);

  /* A read-only project may itself be a game's folder that is not among the game folders. */
  if (item_project_get_read_only_reason (self) != NULL)
    return item_check_outside_game (own, filename, error);

  return TRUE;
}

ItemFiles *
item_project_get_files (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->files;
}

const char *
item_project_get_entry (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->entry;
}

char *
item_project_dup_path (ItemProject *self)
{
  return g_build_filename (item_files_get_root (item_project_get_files (self)),
                           item_project_get_entry (self), NULL);
}

void
item_project_set_open_notice (ItemProject *self, const char *notice)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);

  g_return_if_fail (ITEM_IS_PROJECT (self));

  g_set_str (&priv->open_notice, notice);
}

const char *
item_project_get_open_notice (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->open_notice;
}

const GPtrArray *
item_project_get_fields (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->fields;
}

const GPtrArray *
item_project_get_records (ItemProject *self)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return get_private (self)->records;
}

ItemRecord *
item_project_lookup (ItemProject *self, const char *id)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (get_private (self)->records_by_id, id);
}

const ItemField *
item_project_lookup_field (ItemProject *self, const char *key)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (get_private (self)->fields_by_key, key);
}

ItemRecord *
item_project_find (ItemProject *self, const char *name, GError **error)
{
  const ItemProjectClass *klass;
  ItemRecord *record;
  g_autofree char *id = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  klass = ITEM_PROJECT_GET_CLASS (self);
  record = item_project_lookup (self, name);
  if (record == NULL && klass->resolve_id != NULL && (id = klass->resolve_id (self, name)) != NULL)
    record = item_project_lookup (self, id);

  if (record == NULL && error != NULL)
    {
      g_autoptr (GPtrArray) ids =
        g_hash_table_get_keys_as_ptr_array (get_private (self)->records_by_id);
      g_autofree char *message = g_strdup_printf (_ ("There is no item “%s”"), name);

      item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_ITEM, message, id != NULL ? id : name, ids);
    }

  return record;
}

const ItemField *
item_project_find_field (ItemProject *self, const char *key, GError **error)
{
  const ItemProjectClass *klass;
  const ItemField *field;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  klass = ITEM_PROJECT_GET_CLASS (self);
  field = item_project_lookup_field (self, key);
  if (field == NULL && klass->resolve_field != NULL)
    field = klass->resolve_field (self, key);

  if (field == NULL && error != NULL)
    {
      g_autoptr (GPtrArray) keys =
        g_hash_table_get_keys_as_ptr_array (get_private (self)->fields_by_key);
      g_autofree char *message = g_strdup_printf (_ ("There is no field “%s”"), key);

      item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_FIELD, message, key, keys);
    }

  return field;
}

const GPtrArray *
item_project_get_shops (ItemProject *self, ItemJob *job, GError **error)
{
  ItemProjectPrivate *priv = item_project_get_instance_private (self);
  GPtrArray *shops;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  shops = g_atomic_pointer_get (&priv->shops);
  if (shops != NULL)
    return shops;

  shops = g_ptr_array_new_with_free_func (g_object_unref);
  if (item_project_can (self, ITEM_CAN_LIST_SHOPS) &&
      !ITEM_PROJECT_GET_CLASS (self)->list_shops (self, shops, job, error))
    {
      g_ptr_array_unref (shops);
      return NULL;
    }

  /* Another thread may have read them in the meantime. */
  if (!g_atomic_pointer_compare_and_exchange (&priv->shops, NULL, shops))
    g_ptr_array_unref (shops);

  return g_atomic_pointer_get (&priv->shops);
}

ItemShop *
item_project_find_shop (ItemProject *self, const char *id, GError **error)
{
  const GPtrArray *shops;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *message = NULL;
  ItemShop *other_case = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  shops = item_project_get_shops (self, NULL, error);
  if (shops == NULL)
    return NULL;

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = shops->pdata[i];

      if (g_str_equal (shop->id, id))
        return shop;
      if (g_ascii_strcasecmp (shop->id, id) == 0)
        other_case = shop;
      g_ptr_array_add (ids, shop->id);
    }

  if (other_case != NULL)
    return other_case;

  message = g_strdup_printf (_ ("There is no shop “%s”"), id);
  item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_ITEM, message, id, ids);

  return NULL;
}

char *
item_project_resolve_goods (ItemProject *self, const char *name, GError **error)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  return ITEM_PROJECT_GET_CLASS (self)->resolve_goods (self, name, error);
}

GArray *
item_project_list_add_options (ItemProject *self, const ItemAddRequest *request)
{
  static const ItemField id_field = { .key = ITEM_OPTION_ID,
                                      .label = N_ ("Id"),
                                      .type = ITEM_FIELD_TEXT };
  GArray *options = item_options_new ();

  g_return_val_if_fail (ITEM_IS_PROJECT (self), options);

  if (ITEM_PROJECT_GET_CLASS (self)->list_add_options != NULL)
    ITEM_PROJECT_GET_CLASS (self)->list_add_options (self, request, options);
  if (item_options_find (options, ITEM_OPTION_ID) == NULL)
    g_array_prepend_vals (options, &(ItemOption){ &id_field }, 1);

  return options;
}

Image *
item_project_render_icon (ItemProject *self,
                          const ItemRecord *record,
                          guint variant,
                          GError **error)
{
  const ItemProjectClass *klass;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  klass = ITEM_PROJECT_GET_CLASS (self);

  if (item_project_can (self, ITEM_CAN_SHOW_ICONS))
    return klass->render_icon (self, record, variant, error);

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                       _ ("This kind of project has no icons"));

  return NULL;
}
