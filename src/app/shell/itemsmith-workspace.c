/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-workspace"

#include "config.h"

#include "app/shell/itemsmith-workspace-private.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-settings.h"

#define LAST_ITEM_KEY "item"

G_DEFINE_FINAL_TYPE (ItemsmithWorkspace, itemsmith_workspace, G_TYPE_OBJECT)

typedef enum
{
  PROP_SEARCH = 1,
  PROP_ITEM,
  PROP_VIEW,
  PROP_FILTER_LABEL,
  PROP_JOB,
  PROP_JOB_LABEL,
} Property;

enum
{
  SIGNAL_SELECTION_CHANGED,
  SIGNAL_RECORD_CHANGED,
  SIGNAL_SHOW_VIEW,
  SIGNAL_REVEAL,
  SIGNAL_FIND,
  SIGNAL_CHECK_TYPING,
  SIGNAL_SAVED,
  SIGNAL_SAVE_FAILED,
  SIGNAL_CLOSED,
  N_SIGNALS,
};

static GParamSpec *properties[PROP_JOB_LABEL + 1];
static guint signals[N_SIGNALS];

static gboolean
is_at (ItemsmithWorkspace *self, guint position, Item *item)
{
  g_autoptr (Item) there = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return there != NULL && there == item;
}

guint
itemsmith_workspace_get_position (ItemsmithWorkspace *self)
{
  guint n_items;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), GTK_INVALID_LIST_POSITION);

  if (is_at (self, self->position, self->item))
    return self->position;

  n_items = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  for (guint i = 0; i < n_items; i++)
    if (is_at (self, i, self->item))
      {
        self->position = i;
        return i;
      }

  return GTK_INVALID_LIST_POSITION;
}

static void
set_item (ItemsmithWorkspace *self, Item *item)
{
  if (!g_set_object (&self->item, item))
    return;

  itemsmith_workspace_get_position (self);
  item_store_end_gesture (self->store);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ITEM]);
  g_signal_emit (self, signals[SIGNAL_RECORD_CHANGED], 0);
}

static void
on_selection_changed (ItemsmithWorkspace *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  if (!gtk_bitset_is_empty (selected) &&
      !gtk_bitset_contains (selected, itemsmith_workspace_get_position (self)))
    {
      g_autoptr (Item) first = NULL;

      self->position = gtk_bitset_get_minimum (selected);
      first = g_list_model_get_item (G_LIST_MODEL (self->selection), self->position);
      set_item (self, first);
    }

  g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

/* Selects the current item again when the search or the filter lists it again. */
static void
restore_selection (ItemsmithWorkspace *self)
{
  guint position = itemsmith_workspace_get_position (self);

  if (position != GTK_INVALID_LIST_POSITION &&
      !gtk_selection_model_is_selected (self->selection, position))
    gtk_selection_model_select_item (self->selection, position, TRUE);
  else
    g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

static void
select_neighbour (ItemsmithWorkspace *self)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  g_autoptr (Item) item = NULL;

  if (n_items > 0)
    item =
      g_list_model_get_item (G_LIST_MODEL (self->selection), MIN (self->position, n_items - 1));

  set_item (self, item);
  restore_selection (self);
}

/* Selects the item that the project was closed on, or else the first real one. */
static void
select_initial_item (ItemsmithWorkspace *self)
{
  g_autofree char *last = itemsmith_workspace_recall (self, LAST_ITEM_KEY);
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->selection));

  if (last != NULL)
    set_item (self, item_store_lookup (self->store, last));

  for (guint i = 0; i < n_items && self->item == NULL; i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      if (!item_get_record (item)->is_placeholder || i == n_items - 1)
        set_item (self, item);
    }

  restore_selection (self);
}

static void
on_store_changed (ItemsmithWorkspace *self)
{
  g_autoptr (AdwToast) stale = g_steal_pointer (&self->undo_toast);

  if (stale != NULL)
    adw_toast_dismiss (stale);

  if (self->item == NULL || item_store_lookup (self->store, item_get_id (self->item)) != self->item)
    select_neighbour (self);
  else
    g_signal_emit (self, signals[SIGNAL_RECORD_CHANGED], 0);
}

static void
on_listing_changed (ItemsmithWorkspace *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCH]);
  restore_selection (self);
}

static void
itemsmith_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ItemsmithWorkspace *self = ITEMSMITH_WORKSPACE (object);

  switch ((Property) id)
    {
    case PROP_SEARCH:
      g_value_set_string (value, itemsmith_listing_get_search (self->listing));
      break;
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    case PROP_VIEW:
      g_value_set_string (value, self->view);
      break;
    case PROP_FILTER_LABEL:
      g_value_set_string (value, self->filter_label);
      break;
    case PROP_JOB:
      g_value_set_object (value, itemsmith_workspace_get_job (self));
      break;
    case PROP_JOB_LABEL:
      g_value_set_string (value, itemsmith_workspace_get_job_label (self));
      break;
    }
}

static void
itemsmith_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ItemsmithWorkspace *self = ITEMSMITH_WORKSPACE (object);

  if (id == PROP_SEARCH)
    itemsmith_listing_set_search (self->listing, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
itemsmith_workspace_dispose (GObject *object)
{
  ItemsmithWorkspace *self = ITEMSMITH_WORKSPACE (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->undo_toast);
  g_clear_object (&self->item);
  g_clear_object (&self->selection);
  g_clear_object (&self->listing);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (itemsmith_workspace_parent_class)->dispose (object);
}

static void
itemsmith_workspace_finalize (GObject *object)
{
  ItemsmithWorkspace *self = ITEMSMITH_WORKSPACE (object);

  g_ptr_array_unref (self->runs);
  g_free (self->view);
  g_free (self->filter_label);

  G_OBJECT_CLASS (itemsmith_workspace_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GSignalAccumulator accumulator, GType result, GType parameter)
{
  return g_signal_new (name, ITEMSMITH_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, accumulator, NULL,
                       NULL, result, parameter != G_TYPE_NONE ? 1 : 0, parameter);
}

static void
itemsmith_workspace_class_init (ItemsmithWorkspaceClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = itemsmith_workspace_get_property;
  object_class->set_property = itemsmith_workspace_set_property;
  object_class->dispose = itemsmith_workspace_dispose;
  object_class->finalize = itemsmith_workspace_finalize;

  properties[PROP_SEARCH] =
    g_param_spec_string ("search", NULL, NULL, "", readable | G_PARAM_WRITABLE);
  properties[PROP_ITEM] = g_param_spec_object ("item", NULL, NULL, ITEM_TYPE_ITEM, readable);
  properties[PROP_VIEW] = g_param_spec_string ("view", NULL, NULL, NULL, readable);
  properties[PROP_FILTER_LABEL] = g_param_spec_string ("filter-label", NULL, NULL, NULL, readable);
  properties[PROP_JOB] = g_param_spec_object ("job", NULL, NULL, ITEM_TYPE_JOB, readable);
  properties[PROP_JOB_LABEL] = g_param_spec_string ("job-label", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[SIGNAL_SELECTION_CHANGED] =
    add_signal ("selection-changed", NULL, G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_RECORD_CHANGED] = add_signal ("record-changed", NULL, G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_SHOW_VIEW] =
    add_signal ("show-view", g_signal_accumulator_first_wins, G_TYPE_POINTER, G_TYPE_STRING);
  signals[SIGNAL_REVEAL] = add_signal ("reveal", NULL, G_TYPE_NONE, G_TYPE_STRING);
  signals[SIGNAL_SAVED] = add_signal ("saved", NULL, G_TYPE_NONE, G_TYPE_BOOLEAN);
  signals[SIGNAL_SAVE_FAILED] =
    add_signal ("save-failed", g_signal_accumulator_true_handled, G_TYPE_BOOLEAN, G_TYPE_ERROR);
  signals[SIGNAL_CLOSED] = add_signal ("closed", NULL, G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_FIND] = add_signal ("find", NULL, G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_CHECK_TYPING] =
    add_signal ("check-typing", g_signal_accumulator_true_handled, G_TYPE_BOOLEAN, G_TYPE_POINTER);
  g_signal_new ("notes", ITEMSMITH_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_PTR_ARRAY);
  add_signal ("toast", NULL, G_TYPE_NONE, ADW_TYPE_TOAST);
}

static void
itemsmith_workspace_init (ItemsmithWorkspace *self)
{
  self->runs = g_ptr_array_new ();
}

ItemsmithWorkspace *
itemsmith_workspace_new (GtkWindow *window, ItemProject *project)
{
  ItemsmithWorkspace *self = g_object_new (ITEMSMITH_TYPE_WORKSPACE, NULL);

  g_set_weak_pointer (&self->window, window);
  self->view = g_strdup ("items");
  self->store = item_store_new (project);
  self->listing = itemsmith_listing_new (self->store);
  self->selection = GTK_SELECTION_MODEL (
    gtk_multi_selection_new (g_object_ref (itemsmith_listing_get_model (self->listing))));

  g_signal_connect_object (self->store, "changed", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->listing, "changed", G_CALLBACK (on_listing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  select_initial_item (self);

  return self;
}

void
itemsmith_workspace_close (ItemsmithWorkspace *self)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  if (self->item != NULL)
    itemsmith_workspace_remember (self, LAST_ITEM_KEY, item_get_id (self->item));

  itemsmith_workspace_cancel_jobs (self);
  g_signal_emit (self, signals[SIGNAL_CLOSED], 0);
  g_clear_weak_pointer (&self->window);
}

ItemStore *
itemsmith_workspace_get_store (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->store;
}

ItemProject *
itemsmith_workspace_get_project (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return item_store_get_project (self->store);
}

GtkWindow *
itemsmith_workspace_get_window (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->window;
}

ItemsmithListing *
itemsmith_workspace_get_listing (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->listing;
}

void
itemsmith_workspace_focus_search (ItemsmithWorkspace *self)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  g_signal_emit (self, signals[SIGNAL_FIND], 0);
}

gboolean
itemsmith_workspace_get_editable (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), FALSE);

  return item_project_can (item_store_get_project (self->store), ITEM_CAN_EDIT);
}

GtkSelectionModel *
itemsmith_workspace_get_selection (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->selection;
}

Item *
itemsmith_workspace_get_item (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->item;
}

GPtrArray *
itemsmith_workspace_dup_selected (ItemsmithWorkspace *self)
{
  g_autoptr (GtkBitset) selected = NULL;
  GPtrArray *items;
  GtkBitsetIter iter;
  guint position;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  items = g_ptr_array_new_with_free_func (g_object_unref);
  selected = gtk_selection_model_get_selection (self->selection);
  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_ptr_array_add (items, g_list_model_get_item (G_LIST_MODEL (self->selection), position));

  if (items->len == 0 && self->item != NULL)
    g_ptr_array_add (items, g_object_ref (self->item));

  return items;
}

void
itemsmith_workspace_select (ItemsmithWorkspace *self, Item *const *items, gsize n_items)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  g_autoptr (GtkBitset) positions = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = NULL;
  guint n_listed;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  for (gsize i = 0; i < n_items; i++)
    g_hash_table_add (wanted, items[i]);

  n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  for (guint i = 0; i < n_listed; i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      if (g_hash_table_contains (wanted, item))
        gtk_bitset_add (positions, i);
    }

  if (n_items > 0)
    set_item (self, items[0]);

  all = gtk_bitset_new_range (0, n_listed);
  gtk_selection_model_set_selection (self->selection, positions, all);
}

void
itemsmith_workspace_show_item (ItemsmithWorkspace *self, const char *id, const char *key)
{
  Item *item;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  item = item_store_lookup (self->store, id);
  if (item == NULL)
    {
      itemsmith_workspace_toast (self, _ ("There is no item “%s”"), id);
      return;
    }

  itemsmith_workspace_select (self, &item, 1);
  if (itemsmith_workspace_get_position (self) == GTK_INVALID_LIST_POSITION)
    {
      itemsmith_workspace_set_filter (self, NULL, NULL);
      itemsmith_listing_clear_values (self->listing);
      itemsmith_listing_set_search (self->listing, "");
    }

  itemsmith_workspace_show_view (self, "items");
  g_signal_emit (self, signals[SIGNAL_REVEAL], 0, key);
}

GtkWidget *
itemsmith_workspace_show_view (ItemsmithWorkspace *self, const char *name)
{
  GtkWidget *view = NULL;
  gboolean changed;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  changed = g_set_str (&self->view, name);
  g_signal_emit (self, signals[SIGNAL_SHOW_VIEW], 0, name, &view);
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);

  return view;
}

const char *
itemsmith_workspace_get_view (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->view;
}

void
itemsmith_workspace_set_filter (ItemsmithWorkspace *self, GtkFilter *filter, const char *label)
{
  gboolean changed;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  changed = g_set_str (&self->filter_label, label);
  itemsmith_listing_set_filter (self->listing, filter);
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILTER_LABEL]);
}

const char *
itemsmith_workspace_get_filter_label (ItemsmithWorkspace *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  return self->filter_label;
}

void
itemsmith_workspace_update_spin_button (ItemsmithWorkspace *self)
{
  GtkWidget *focus = self->window != NULL ? gtk_window_get_focus (self->window) : NULL;
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

char *
itemsmith_workspace_finish_typing (ItemsmithWorkspace *self)
{
  g_autoptr (GString) reason = g_string_new (NULL);
  gboolean refused = FALSE;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  itemsmith_workspace_update_spin_button (self);
  g_signal_emit (self, signals[SIGNAL_CHECK_TYPING], 0, reason, &refused);

  return refused ? g_strdup (reason->str) : NULL;
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWorkspace) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean saved = item_store_save_finish (self->store, result, &error);
  gboolean told = FALSE;

  if (saved)
    itemsmith_workspace_toast (self, _ ("Saved"));
  else
    g_signal_emit (self, signals[SIGNAL_SAVE_FAILED], 0, error, &told);

  if (!saved && !told)
    itemsmith_workspace_show_error (self, _ ("Could Not Save"), error);

  g_signal_emit (self, signals[SIGNAL_SAVED], 0, saved);
}

void
itemsmith_workspace_save (ItemsmithWorkspace *self)
{
  g_autofree char *refusal = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  if (item_store_get_saving (self->store))
    return;

  refusal = itemsmith_workspace_finish_typing (self);
  if (refusal != NULL)
    {
      /* Translators: %s is a field's name and what is wrong with the text in it. */
      itemsmith_workspace_toast (self, _ ("Not saved. %s"), refusal);
      g_signal_emit (self, signals[SIGNAL_SAVED], 0, FALSE);
      return;
    }

  item_store_save_async (self->store, on_saved, g_object_ref (self));
}

char *
itemsmith_workspace_recall (ItemsmithWorkspace *self, const char *key)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), NULL);

  path = item_project_dup_path (itemsmith_workspace_get_project (self));

  return itemsmith_settings_recall (path, key);
}

void
itemsmith_workspace_remember (ItemsmithWorkspace *self, const char *key, const char *value)
{
  g_autofree char *path = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  path = item_project_dup_path (itemsmith_workspace_get_project (self));
  itemsmith_settings_remember (path, key, value);
}
