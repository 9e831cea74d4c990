/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-shop-row"

#include "config.h"

#include "app/features/shops/itemsmith-shop-row.h"

#include "app/fields/itemsmith-field-editor.h"
#include "app/fields/itemsmith-option-list.h"
#include "app/widgets/itemsmith-icon.h"
#include "app/widgets/itemsmith-messages.h"

#include <glib/gi18n.h>

#define ICON_SIZE 32
#define SPACING 6

struct _ItemsmithShopRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *handle;
  ItemsmithIcon *icon;
  GtkLabel *title;
  GtkLabel *note;
  GtkLabel *refusal;
  AdwWrapBox *columns;
  GtkListBox *details;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  ItemsmithWorkspace *workspace;
  /* For its fields. Its rows may be out of date. */
  ItemShop *shop;
  ItemRecord *record;
  /* From each editor that has been made to its const ItemField. */
  GHashTable *editors;
  GtkWidget *price_editor;
};

G_DEFINE_FINAL_TYPE (ItemsmithShopRow, itemsmith_shop_row, GTK_TYPE_LIST_BOX_ROW)

static guint edited_signal;

static gboolean
is_column (const ItemField *field)
{
  return (field->flags & ITEM_FIELD_COLUMN) && !g_str_equal (field->key, ITEM_SHOP_ITEM) &&
         !g_str_equal (field->key, ITEM_SHOP_PRICE);
}

static void
editor_edited_cb (ItemsmithShopRow *self, GVariant *value, gboolean typing, GtkWidget *editor)
{
  const ItemField *field = g_hash_table_lookup (self->editors, editor);

  g_signal_emit (self, edited_signal, 0, field->key, value, typing);
}

static void
editor_error_changed_cb (ItemsmithShopRow *self, GParamSpec *pspec, ItemsmithFieldEditor *editor)
{
  itemsmith_label_show (self->refusal, itemsmith_field_editor_get_error (editor));
}

static GtkWidget *
create_editor (ItemsmithShopRow *self, const ItemField *field)
{
  GtkWidget *editor = itemsmith_field_editor_new (self->workspace, field);

  g_hash_table_insert (self->editors, editor, (ItemField *) field);
  g_signal_connect_object (editor, "edited", G_CALLBACK (editor_edited_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::error", G_CALLBACK (editor_error_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return editor;
}

static GtkWidget *
dimmed_label_new (const char *text)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "dimmed");

  return label;
}

/* Adds an editor for @field. A number gets its unit after it, or else its label before it. A picker
 * gets no label. */
static GtkWidget *
add_column (ItemsmithShopRow *self, const ItemField *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *editor = create_editor (self, field);

  gtk_box_append (GTK_BOX (box), editor);
  if (field->unit != NULL)
    gtk_box_append (GTK_BOX (box), dimmed_label_new (_ (field->unit)));
  else if (!itemsmith_field_editor_is_picker (ITEMSMITH_FIELD_EDITOR (editor)))
    gtk_box_prepend (GTK_BOX (box), dimmed_label_new (item_field_get_label (field)));

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  adw_wrap_box_append (self->columns, box);

  return editor;
}

static void
show_values (ItemsmithShopRow *self)
{
  GHashTableIter iter;
  gpointer editor;
  gpointer value;

  g_hash_table_iter_init (&iter, self->editors);
  while (g_hash_table_iter_next (&iter, &editor, &value))
    {
      const ItemField *field = value;
      const char *lock = item_record_get_lock (self->record, field->key);

      itemsmith_field_editor_set_value (editor, item_record_get (self->record, field));
      gtk_widget_set_sensitive (editor, lock == NULL && !(field->flags & ITEM_FIELD_READ_ONLY));
      gtk_widget_set_tooltip_text (editor, lock != NULL ? lock : item_field_get_help (field));
    }
}

/* A shop may have hundreds of rows, so their details and menus are made when they are opened. */
static void
details_toggled_cb (ItemsmithShopRow *self, GtkToggleButton *button)
{
  gboolean is_empty = gtk_list_box_get_row_at_index (self->details, 0) == NULL;

  for (guint i = 0; is_empty && i < self->shop->fields->len; i++)
    {
      const ItemField *field = self->shop->fields->pdata[i];

      if (!is_column (field) && !g_str_equal (field->key, ITEM_SHOP_PRICE))
        gtk_list_box_append (self->details,
                             itemsmith_option_row_new (field, create_editor (self, field)));
    }

  show_values (self);
  gtk_widget_set_visible (GTK_WIDGET (self->details), gtk_toggle_button_get_active (button));
}

static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, ITEMSMITH_SHOP_ROW (user_data)->menu);
}

void
itemsmith_shop_set_drag_icon (GdkDrag *drag,
                              ItemsmithWorkspace *workspace,
                              Item *item,
                              const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2 * SPACING);
  GtkWidget *icon = itemsmith_icon_new (workspace, ICON_SIZE);

  itemsmith_icon_set_item (ITEMSMITH_ICON (icon), item);
  gtk_widget_set_visible (icon, item != NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_widget_add_css_class (box, "dragged-item");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), box);
}

static GdkContentProvider *
drag_prepare_cb (ItemsmithShopRow *self)
{
  if (!gtk_widget_get_visible (self->handle))
    return NULL;

  return gdk_content_provider_new_typed (ITEMSMITH_TYPE_SHOP_ROW, self);
}

static void
drag_begin_cb (ItemsmithShopRow *self, GdkDrag *drag)
{
  itemsmith_shop_set_drag_icon (drag, self->workspace, itemsmith_icon_get_item (self->icon),
                                itemsmith_shop_row_get_title (self));
}

static void
move_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (widget));

  gtk_widget_activate_action (widget, "shop.move", "(ii)", index,
                              g_str_equal (action, "row.down") ? index + 1 : index - 1);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "shop.remove", "i",
                              gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (widget)));
}

/* Delete must not remove the row while one of its controls has the focus. */
static gboolean
delete_pressed_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_is_focus (widget) && gtk_widget_activate_action (widget, "row.remove", NULL);
}

static void
show_item_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ItemsmithShopRow *self = ITEMSMITH_SHOP_ROW (widget);

  itemsmith_workspace_show_item (self->workspace,
                                 item_record_get_string (self->record, ITEM_SHOP_ITEM), NULL);
}

void
itemsmith_shop_row_show (ItemsmithShopRow *self,
                         ItemRecord *record,
                         ItemShopFlags flags,
                         const char *note)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ItemProject *project;
  Item *item;

  g_return_if_fail (ITEMSMITH_IS_SHOP_ROW (self));

  item_record_ref (record);
  g_clear_pointer (&self->record, item_record_unref);
  self->record = record;
  project = itemsmith_workspace_get_project (self->workspace);
  item = item_store_lookup (itemsmith_workspace_get_store (self->workspace),
                            item_record_get_string (record, ITEM_SHOP_ITEM));

  itemsmith_icon_set_item (self->icon, item);
  itemsmith_icon_set_variant (self->icon, MAX (record->n_variants, 1));
  gtk_label_set_label (self->title, item_shop_row_get_title (record, project));
  itemsmith_label_show (self->note, note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_label (self->title), -1);
  show_values (self);

  gtk_widget_set_visible (self->handle, (flags & ITEM_SHOP_CAN_MOVE) != 0);
  gtk_widget_action_set_enabled (widget, "row.up", (flags & ITEM_SHOP_CAN_MOVE) != 0);
  gtk_widget_action_set_enabled (widget, "row.down", (flags & ITEM_SHOP_CAN_MOVE) != 0);
  gtk_widget_action_set_enabled (widget, "row.remove", (flags & ITEM_SHOP_CAN_REMOVE) != 0);
  gtk_widget_action_set_enabled (widget, "row.show-item", item != NULL);
}

const ItemRecord *
itemsmith_shop_row_get_record (ItemsmithShopRow *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_SHOP_ROW (self), NULL);

  return self->record;
}

const char *
itemsmith_shop_row_get_title (ItemsmithShopRow *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_SHOP_ROW (self), NULL);

  return gtk_label_get_label (self->title);
}

void
itemsmith_shop_row_focus_price (ItemsmithShopRow *self)
{
  g_return_if_fail (ITEMSMITH_IS_SHOP_ROW (self));

  if (!gtk_widget_grab_focus (self->price_editor))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
itemsmith_shop_row_dispose (GObject *object)
{
  ItemsmithShopRow *self = ITEMSMITH_SHOP_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SHOP_ROW);
  g_clear_object (&self->workspace);
  g_clear_object (&self->shop);
  g_clear_pointer (&self->record, item_record_unref);
  g_clear_pointer (&self->editors, g_hash_table_unref);

  G_OBJECT_CLASS (itemsmith_shop_row_parent_class)->dispose (object);
}

static void
itemsmith_shop_row_class_init (ItemsmithShopRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_shop_row_dispose;

  edited_signal =
    g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_VARIANT, G_TYPE_BOOLEAN);

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/shops/itemsmith-shop-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, handle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, note);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, columns);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, details);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_prepare_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);

  gtk_widget_class_install_action (widget_class, "row.up", NULL, move_action);
  gtk_widget_class_install_action (widget_class, "row.down", NULL, move_action);
  gtk_widget_class_install_action (widget_class, "row.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "row.show-item", NULL, show_item_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "row.up", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "row.down", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_pressed_cb, NULL);
}

static void
itemsmith_shop_row_init (ItemsmithShopRow *self)
{
  self->editors = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

GtkWidget *
itemsmith_shop_row_new (ItemsmithWorkspace *workspace, ItemShop *shop)
{
  ItemsmithShopRow *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (ITEM_IS_SHOP (shop), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SHOP_ROW, NULL);
  self->workspace = g_object_ref (workspace);
  self->shop = g_object_ref (shop);
  g_object_set (self->icon, "workspace", workspace, "visible",
                item_project_can (itemsmith_workspace_get_project (workspace), ITEM_CAN_SHOW_ICONS),
                NULL);

  for (guint i = 0; i < shop->fields->len; i++)
    if (is_column (shop->fields->pdata[i]))
      add_column (self, shop->fields->pdata[i]);
  self->price_editor = add_column (self, item_shop_lookup_field (shop, ITEM_SHOP_PRICE));

  return GTK_WIDGET (self);
}
