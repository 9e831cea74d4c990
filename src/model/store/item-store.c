/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/disk/item-renames.h"
#include "model/store/item-private.h"

typedef enum
{
  PROP_PROJECT = 1,
  PROP_UNSAVED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_SAVING,
  PROP_CHECKING,
  PROP_N_ERRORS,
  PROP_N_WARNINGS,
} ItemStoreProperty;

static GParamSpec *properties[PROP_N_WARNINGS + 1];

static GType
item_store_get_item_type (GListModel *model)
{
  return ITEM_TYPE_ITEM;
}

static guint
item_store_get_n_items (GListModel *model)
{
  return ITEM_STORE (model)->items->len;
}

static gpointer
item_store_get_item (GListModel *model, guint position)
{
  const GPtrArray *items = ITEM_STORE (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = item_store_get_item_type;
  iface->get_n_items = item_store_get_n_items;
  iface->get_item = item_store_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ItemStore,
                               item_store,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
item_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ItemStore *self = ITEM_STORE (object);

  switch ((ItemStoreProperty) id)
    {
    case PROP_PROJECT:
      g_value_set_object (value, self->project);
      break;
    case PROP_UNSAVED:
      g_value_set_boolean (value, self->unsaved);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, item_store_get_undo_label (self) != NULL);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, item_store_get_redo_label (self) != NULL);
      break;
    case PROP_SAVING:
      g_value_set_boolean (value, item_store_get_saving (self));
      break;
    case PROP_CHECKING:
      g_value_set_boolean (value, item_store_get_checking (self));
      break;
    case PROP_N_ERRORS:
      g_value_set_uint (value, self->n_errors);
      break;
    case PROP_N_WARNINGS:
      g_value_set_uint (value, self->n_warnings);
      break;
    }
}

static void
item_store_finalize (GObject *object)
{
  ItemStore *self = ITEM_STORE (object);

  g_clear_handle_id (&self->check_source, g_source_remove);
  if (self->check_job != NULL)
    item_job_cancel (self->check_job);
  g_clear_object (&self->check_job);
  g_clear_object (&self->project);
  g_clear_object (&self->saved);
  g_ptr_array_unref (self->renames);
  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->items_by_id);
  item_history_free (self->history);
  g_object_unref (self->diagnostics);
  g_hash_table_unref (self->diagnostics_by_id);
  g_clear_object (&self->scan);
  g_clear_object (&self->merge);

  G_OBJECT_CLASS (item_store_parent_class)->finalize (object);
}

static void
item_store_class_init (ItemStoreClass *klass)
{
  static const char *const signals[] = { "changed", "diagnostics-changed", "uses-changed" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = item_store_get_property;
  object_class->finalize = item_store_finalize;

  properties[PROP_PROJECT] = g_param_spec_object ("project", NULL, NULL, ITEM_TYPE_PROJECT, flags);
  properties[PROP_UNSAVED] = g_param_spec_boolean ("unsaved", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_SAVING] = g_param_spec_boolean ("saving", NULL, NULL, FALSE, flags);
  properties[PROP_CHECKING] = g_param_spec_boolean ("checking", NULL, NULL, FALSE, flags);
  properties[PROP_N_ERRORS] = g_param_spec_uint ("n-errors", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_N_WARNINGS] =
    g_param_spec_uint ("n-warnings", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], ITEM_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
item_store_init (ItemStore *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->items_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->renames = item_renames_new ();
  self->history = item_history_new ();
  self->diagnostics = g_list_store_new (ITEM_TYPE_DIAGNOSTIC);
  self->diagnostics_by_id =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
}

ItemStore *
item_store_new (ItemProject *project)
{
  ItemStore *self;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  self = g_object_new (ITEM_TYPE_STORE, NULL);
  self->saved = g_object_ref (project);
  item_store_set_project (self, project, NULL);

  return self;
}

ItemProject *
item_store_get_project (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return self->project;
}

ItemProject *
item_store_get_saved_project (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return self->saved;
}

Item *
item_store_lookup (ItemStore *self, const char *id)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return id != NULL ? g_hash_table_lookup (self->items_by_id, id) : NULL;
}

gboolean
item_store_get_unsaved (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);

  return self->unsaved;
}

void
item_store_update_unsaved (ItemStore *self)
{
  g_auto (GStrv) paths = item_files_compare (item_project_get_files (self->saved),
                                             item_project_get_files (self->project));
  g_autoptr (GHashTable) set = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; paths[i] != NULL; i++)
    g_hash_table_add (set, paths[i]);

  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = self->items->pdata[i];

      item_update_unsaved (item, item_project_lookup (self->saved, item_get_id (item)), set);
    }

  if (self->unsaved != (paths[0] != NULL))
    {
      self->unsaved = paths[0] != NULL;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNSAVED]);
    }
}

/* An Item for each record: the one that had it before, under whichever id, or a new one. */
static GPtrArray *
match_items (ItemStore *self, const GPtrArray *records, const GPtrArray *new_ids)
{
  GPtrArray *items = g_ptr_array_new_full (records->len, g_object_unref);

  for (guint i = 0; new_ids != NULL && i < new_ids->len; i += 2)
    {
      gpointer item = NULL;

      if (g_hash_table_steal_extended (self->items_by_id, new_ids->pdata[i], NULL, &item))
        g_hash_table_insert (self->items_by_id, new_ids->pdata[i + 1], item);
    }

  for (guint i = 0; i < records->len; i++)
    {
      ItemRecord *record = records->pdata[i];
      Item *item = item_store_lookup (self, record->id);

      g_ptr_array_add (items, item != NULL ? g_object_ref (item) : item_new (record));
    }

  g_hash_table_remove_all (self->items_by_id);
  for (guint i = 0; i < records->len; i++)
    g_hash_table_insert (self->items_by_id, ((ItemRecord *) records->pdata[i])->id,
                         items->pdata[i]);

  return items;
}

static void
emit_items_changed (ItemStore *self, const GPtrArray *before)
{
  const GPtrArray *after = self->items;
  guint shared = MIN (before->len, after->len);
  guint head = 0;
  guint tail = 0;

  while (head < shared && before->pdata[head] == after->pdata[head])
    head++;
  while (head + tail < shared &&
         before->pdata[before->len - 1 - tail] == after->pdata[after->len - 1 - tail])
    tail++;

  if (head < before->len || head < after->len)
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->len - head - tail,
                                after->len - head - tail);
}

static gboolean
has_changed_since (ItemProject *previous, const ItemRecord *record)
{
  const ItemRecord *earlier = item_project_lookup (previous, record->id);

  return earlier == NULL || (earlier != record && !item_record_equal (earlier, record));
}

Item *
item_store_set_project (ItemStore *self, ItemProject *project, const GPtrArray *new_ids)
{
  const GPtrArray *records = item_project_get_records (project);
  g_autoptr (ItemProject) previous = g_steal_pointer (&self->project);
  g_autoptr (GPtrArray) before = self->items;
  g_autoptr (GPtrArray) updated = g_ptr_array_new ();
  Item *first = NULL;

  self->project = g_object_ref (project);
  self->items = match_items (self, records, new_ids);
  g_clear_object (&self->merge);

  /* The Items notify only once all of them are up to date and "items-changed" has been emitted. */
  for (guint i = 0; i < records->len; i++)
    {
      Item *item = self->items->pdata[i];

      if (first == NULL && previous != NULL && has_changed_since (previous, records->pdata[i]))
        first = item;

      if (item_get_record (item) != records->pdata[i])
        {
          g_object_freeze_notify (G_OBJECT (item));
          g_ptr_array_add (updated, item);
          item_set_record (item, records->pdata[i]);
        }
    }

  emit_items_changed (self, before);
  for (guint i = 0; i < updated->len; i++)
    g_object_thaw_notify (updated->pdata[i]);

  item_store_update_unsaved (self);
  item_store_queue_check (self);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROJECT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  g_signal_emit_by_name (self, "changed");

  return first;
}
