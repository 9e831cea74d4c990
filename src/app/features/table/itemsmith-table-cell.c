/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-table-cell"

#include "config.h"

#include "app/features/table/itemsmith-table-cell.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"
#include "model/core/item-value.h"

struct _ItemsmithTableCell
{
  GtkWidget parent_instance;

  GtkInscription *text;

  ItemsmithWorkspace *workspace;
  const ItemField *field;
  Item *item;

  /* The members from here on are set only while the cell is being edited. */
  GtkWidget *editor;
  /* The record that Escape goes back to. */
  ItemRecord *original;
  /* The project after the last keystroke. If the store has another, something else has changed it,
   * and Escape must not undo that. */
  ItemProject *typed;
  guint stop_source;
};

G_DEFINE_FINAL_TYPE (ItemsmithTableCell, itemsmith_table_cell, GTK_TYPE_WIDGET)

static GVariant *
get_value (ItemsmithTableCell *self)
{
  return item_record_get (item_get_record (self->item), self->field);
}

static gboolean
field_applies (ItemsmithTableCell *self)
{
  return self->item != NULL &&
         item_project_field_applies (itemsmith_workspace_get_project (self->workspace),
                                     item_get_record (self->item), self->field);
}

static gboolean
is_editable (ItemsmithTableCell *self)
{
  return field_applies (self) && itemsmith_workspace_get_editable (self->workspace) &&
         !(self->field->flags & ITEM_FIELD_READ_ONLY) &&
         item_record_get_lock (item_get_record (self->item), self->field->key) == NULL;
}

static char *
dup_text (ItemsmithTableCell *self)
{
  const ItemRecord *record = item_get_record (self->item);
  const char *lock = item_record_get_lock (record, self->field->key);

  if (lock != NULL && get_value (self) == NULL)
    return g_strdup (lock);

  return item_project_describe_field (itemsmith_workspace_get_project (self->workspace), record,
                                      self->field);
}

static void
update_text (ItemsmithTableCell *self)
{
  g_autofree char *words = field_applies (self) ? dup_text (self) : NULL;
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), item_field_get_label (self->field),
                                            words != NULL ? words : _ ("Does not apply"));

  gtk_inscription_set_text (self->text, words != NULL ? words : "–");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  if (is_editable (self))
    gtk_widget_remove_css_class (GTK_WIDGET (self->text), "dimmed");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->text), "dimmed");

  if (self->editor != NULL)
    itemsmith_field_editor_set_value (ITEMSMITH_FIELD_EDITOR (self->editor), get_value (self));
}

static void
stop_editing (ItemsmithTableCell *self)
{
  GtkWidget *editor = g_steal_pointer (&self->editor);

  g_clear_handle_id (&self->stop_source, g_source_remove);
  if (editor == NULL)
    return;

  g_signal_handlers_disconnect_by_data (editor, self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == editor)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_unparent (editor);
  gtk_widget_set_visible (GTK_WIDGET (self->text), TRUE);
  g_clear_pointer (&self->original, item_record_unref);
  g_clear_object (&self->typed);
  item_store_end_gesture (itemsmith_workspace_get_store (self->workspace));
}

static void
on_stop_idle (gpointer user_data)
{
  ItemsmithTableCell *self = user_data;

  self->stop_source = 0;
  stop_editing (self);
}

/* The editor must outlive the event that it is handling. */
static void
stop_editing_soon (ItemsmithTableCell *self)
{
  if (self->editor != NULL && self->stop_source == 0)
    self->stop_source = g_idle_add_once (on_stop_idle, self);
}

/* A change can make the table drop this cell, so the function holds references until it returns. */
static void
store_value (ItemsmithTableCell *self, GVariant *value, gboolean typing)
{
  g_autoptr (ItemsmithTableCell) held = g_object_ref (self);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (GError) error = NULL;
  gboolean stored;

  if (!typing)
    stop_editing_soon (self);
  else if (self->typed != item_store_get_project (store))
    {
      g_clear_pointer (&self->original, item_record_unref);
      self->original = item_record_ref (item_get_record (self->item));
      item_store_end_gesture (store);
    }

  if (typing)
    stored = item_store_type (store, self->item, self->field, value, &error);
  else
    stored = item_store_set (store, self->item, self->field, value, &error);

  if (!stored)
    itemsmith_workspace_show_error (workspace, NULL, error);
  else if (typing && self->editor != NULL)
    g_set_object (&self->typed, item_store_get_project (store));
}

/* Undoes steps until the field is as it was. Setting the old value is not enough, since the file
 * may have had none, or one of the wrong type. */
static void
undo_typing (ItemsmithTableCell *self)
{
  g_autoptr (ItemStore) store = g_object_ref (itemsmith_workspace_get_store (self->workspace));
  g_autoptr (ItemRecord) original = g_steal_pointer (&self->original);
  g_autoptr (Item) item = g_object_ref (self->item);
  const ItemField *field = self->field;

  if (original == NULL || self->typed != item_store_get_project (store))
    return;

  while (!item_record_agree_on (item_get_record (item), original, field))
    if (item_store_undo (store) == NULL)
      break;
}

static void
on_editor_activated (ItemsmithTableCell *self)
{
  const char *refusal = itemsmith_field_editor_get_error (ITEMSMITH_FIELD_EDITOR (self->editor));

  if (refusal != NULL)
    itemsmith_workspace_toast (self->workspace, "%s", refusal);
  else
    stop_editing_soon (self);
}

static gboolean
start_editing (ItemsmithTableCell *self)
{
  if (self->editor != NULL || !is_editable (self))
    return FALSE;

  if (self->field->type == ITEM_FIELD_BOOLEAN)
    {
      gboolean is_on = get_value (self) != NULL && g_variant_get_boolean (get_value (self));

      store_value (self, g_variant_new_boolean (!is_on), FALSE);
      return TRUE;
    }

  self->editor = itemsmith_field_editor_new (self->workspace, self->field);
  itemsmith_field_editor_set_value (ITEMSMITH_FIELD_EDITOR (self->editor), get_value (self));
  g_signal_connect_swapped (self->editor, "edited", G_CALLBACK (store_value), self);
  g_signal_connect_swapped (self->editor, "activate", G_CALLBACK (on_editor_activated), self);

  gtk_widget_set_visible (GTK_WIDGET (self->text), FALSE);
  gtk_widget_set_valign (self->editor, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (self->editor, GTK_WIDGET (self));
  gtk_widget_grab_focus (self->editor);

  return TRUE;
}

static gboolean
on_enter (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return start_editing (ITEMSMITH_TABLE_CELL (widget));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  ItemsmithTableCell *self = ITEMSMITH_TABLE_CELL (widget);

  if (self->editor == NULL)
    return FALSE;

  stop_editing_soon (self);
  undo_typing (self);

  return TRUE;
}

static void
on_pressed (ItemsmithTableCell *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (n_presses == 2 && start_editing (self))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
itemsmith_table_cell_dispose (GObject *object)
{
  ItemsmithTableCell *self = ITEMSMITH_TABLE_CELL (object);

  stop_editing (self);
  g_clear_object (&self->item);
  g_clear_object (&self->workspace);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_TABLE_CELL);

  G_OBJECT_CLASS (itemsmith_table_cell_parent_class)->dispose (object);
}

static void
itemsmith_table_cell_class_init (ItemsmithTableCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_table_cell_dispose;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, on_enter, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, on_enter, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  gtk_widget_class_set_css_name (widget_class, "table-cell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/table/itemsmith-table-cell.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableCell, text);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, stop_editing_soon);
}

static void
itemsmith_table_cell_init (ItemsmithTableCell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_table_cell_new (ItemsmithWorkspace *workspace, const ItemField *field)
{
  ItemsmithTableCell *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (field != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_TABLE_CELL, NULL);
  self->workspace = g_object_ref (workspace);
  self->field = field;
  if (field->type == ITEM_FIELD_INTEGER)
    {
      gtk_inscription_set_xalign (self->text, 1);
      gtk_widget_add_css_class (GTK_WIDGET (self->text), "numeric");
    }

  return GTK_WIDGET (self);
}

void
itemsmith_table_cell_set_item (ItemsmithTableCell *self, Item *item)
{
  g_return_if_fail (ITEMSMITH_IS_TABLE_CELL (self));

  stop_editing (self);
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);

  g_set_object (&self->item, item);
  if (item == NULL)
    return;

  g_signal_connect_object (item, "notify::record", G_CALLBACK (update_text), self,
                           G_CONNECT_SWAPPED);
  update_text (self);
}
