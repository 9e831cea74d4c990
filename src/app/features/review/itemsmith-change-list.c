/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-change-list"

#include "config.h"

#include "app/features/review/itemsmith-change-list.h"

#include <glib/gi18n.h>

struct _ItemsmithChangeList
{
  AdwBin parent_instance;

  GtkCheckButton *all_check;
  GListStore *changes;

  ItemsmithChangesMode mode;
  ItemProject *project;
  /* The changes that are not ticked, and the GtkListItems that show a change. */
  GHashTable *left_out;
  GHashTable *bound;
  /* How many of the changes can be ticked. */
  guint n_offered;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (ItemsmithChangeList, itemsmith_change_list, ADW_TYPE_BIN)

static guint chosen_changed_signal;
static guint revert_signal;
static guint jump_signal;

static guint
count_changes (ItemsmithChangeList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->changes));
}

static ItemChange *
get_change (ItemsmithChangeList *self, guint position)
{
  g_autoptr (ItemChange) change = g_list_model_get_item (G_LIST_MODEL (self->changes), position);

  return change;
}

static gboolean
is_offered (ItemsmithChangeList *self, ItemChange *change)
{
  return self->mode == ITEMSMITH_CHANGES_KEEP || item_change_can_apply (change);
}

static gboolean
is_chosen (ItemsmithChangeList *self, ItemChange *change)
{
  return is_offered (self, change) && !g_hash_table_contains (self->left_out, change);
}

static void
show_tick (ItemsmithChangeList *self, GtkListItem *list_item)
{
  ItemChange *change = gtk_list_item_get_item (list_item);

  itemsmith_change_row_set_tick (ITEMSMITH_CHANGE_ROW (gtk_list_item_get_child (list_item)),
                                 is_offered (self, change), is_chosen (self, change));
}

static void
update_ticks (ItemsmithChangeList *self)
{
  guint n_changes = self->n_offered;
  guint n_chosen = n_changes - g_hash_table_size (self->left_out);
  g_autofree char *label = g_strdup_printf (
    ngettext ("%u of %u change", "%u of %u changes", n_changes), n_chosen, n_changes);
  GHashTableIter iter;
  gpointer list_item;

  self->updating = TRUE;
  gtk_check_button_set_label (self->all_check, label);
  gtk_check_button_set_active (self->all_check, n_chosen == n_changes);
  gtk_check_button_set_inconsistent (self->all_check, n_chosen > 0 && n_chosen < n_changes);
  gtk_widget_set_visible (GTK_WIDGET (self->all_check),
                          itemsmith_changes_mode_has_ticks (self->mode) && n_changes > 1);
  self->updating = FALSE;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &list_item, NULL))
    show_tick (self, list_item);

  g_signal_emit (self, chosen_changed_signal, 0);
}

static void
on_all_toggled (ItemsmithChangeList *self)
{
  if (self->updating)
    return;

  g_hash_table_remove_all (self->left_out);
  for (guint i = 0; !gtk_check_button_get_active (self->all_check) && i < count_changes (self); i++)
    if (is_offered (self, get_change (self, i)))
      g_hash_table_add (self->left_out, get_change (self, i));
  update_ticks (self);
}

static void
activate_row (ItemsmithChangeList *self, guint position)
{
  ItemChange *change = get_change (self, position);

  if (!itemsmith_changes_mode_has_ticks (self->mode))
    {
      g_signal_emit (self, jump_signal, 0, change);
      return;
    }

  if (is_offered (self, change) && !g_hash_table_remove (self->left_out, change))
    g_hash_table_add (self->left_out, change);
  update_ticks (self);
}

static void
toggle (GtkWidget *widget, const char *action, GVariant *position)
{
  activate_row (ITEMSMITH_CHANGE_LIST (widget), g_variant_get_uint32 (position));
}

static void
revert (GtkWidget *widget, const char *action, GVariant *position)
{
  g_signal_emit (widget, revert_signal, 0,
                 get_change (ITEMSMITH_CHANGE_LIST (widget), g_variant_get_uint32 (position)));
}

static void
setup_row (ItemsmithChangeList *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, itemsmith_change_row_new (self->mode, list_item));
  gtk_list_item_set_activatable (list_item, self->mode != ITEMSMITH_CHANGES_PLAIN);
}

static void
bind_row (ItemsmithChangeList *self, GtkListItem *list_item)
{
  itemsmith_change_row_show (ITEMSMITH_CHANGE_ROW (gtk_list_item_get_child (list_item)),
                             self->project, gtk_list_item_get_item (list_item));
  show_tick (self, list_item);
  g_hash_table_add (self->bound, list_item);
}

static void
unbind_row (ItemsmithChangeList *self, GtkListItem *list_item)
{
  g_hash_table_remove (self->bound, list_item);
}

static void
itemsmith_change_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_CHANGE_LIST);

  G_OBJECT_CLASS (itemsmith_change_list_parent_class)->dispose (object);
}

static void
itemsmith_change_list_finalize (GObject *object)
{
  ItemsmithChangeList *self = ITEMSMITH_CHANGE_LIST (object);

  g_clear_object (&self->project);
  g_hash_table_unref (self->left_out);
  g_hash_table_unref (self->bound);

  G_OBJECT_CLASS (itemsmith_change_list_parent_class)->finalize (object);
}

static void
itemsmith_change_list_class_init (ItemsmithChangeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_change_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = itemsmith_change_list_finalize;

  chosen_changed_signal =
    g_signal_new ("chosen-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  revert_signal = g_signal_new ("revert", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, ITEM_TYPE_CHANGE);
  jump_signal = g_signal_new ("jump", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                              ITEM_TYPE_CHANGE);

  gtk_widget_class_install_action (widget_class, "changes.toggle", "u", toggle);
  gtk_widget_class_install_action (widget_class, "changes.revert", "u", revert);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/review/itemsmith-change-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeList, all_check);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeList, changes);
  gtk_widget_class_bind_template_callback (widget_class, on_all_toggled);
  gtk_widget_class_bind_template_callback (widget_class, activate_row);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
itemsmith_change_list_init (ItemsmithChangeList *self)
{
  self->left_out = g_hash_table_new (NULL, NULL);
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_change_list_set_mode (ItemsmithChangeList *self, ItemsmithChangesMode mode)
{
  g_return_if_fail (ITEMSMITH_IS_CHANGE_LIST (self));

  self->mode = mode;
}

void
itemsmith_change_list_set_changes (ItemsmithChangeList *self,
                                   ItemProject *project,
                                   const GPtrArray *changes)
{
  g_return_if_fail (ITEMSMITH_IS_CHANGE_LIST (self));

  self->n_offered = 0;
  for (guint i = 0; changes != NULL && i < changes->len; i++)
    self->n_offered += is_offered (self, changes->pdata[i]);

  g_set_object (&self->project, project);
  g_hash_table_remove_all (self->left_out);
  if (changes != NULL)
    g_list_store_splice (self->changes, 0, count_changes (self), changes->pdata, changes->len);
  else
    g_list_store_remove_all (self->changes);
  update_ticks (self);
}

GPtrArray *
itemsmith_change_list_dup_chosen (ItemsmithChangeList *self)
{
  GPtrArray *chosen;

  g_return_val_if_fail (ITEMSMITH_IS_CHANGE_LIST (self), NULL);

  chosen = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < count_changes (self); i++)
    if (is_chosen (self, get_change (self, i)))
      g_ptr_array_add (chosen, g_object_ref (get_change (self, i)));

  return chosen;
}
