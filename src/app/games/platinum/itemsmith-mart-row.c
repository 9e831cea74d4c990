/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-mart-row"

#include "config.h"

#include "app/games/platinum/itemsmith-mart-row.h"

#include <glib/gi18n.h>
#include "app/widgets/itemsmith-icon.h"
#include "games/platinum/shops/platinum-marts.h"

#define ICON_SIZE 32

struct _ItemsmithMartRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *handle;
  GtkLabel *title;
  GtkLabel *note;
  GtkLabel *price;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  ItemsmithIcon *icon;

  ItemsmithWorkspace *workspace;
  ItemsmithMartEntry entry;
  char *id;
};

G_DEFINE_FINAL_TYPE (ItemsmithMartRow, itemsmith_mart_row, GTK_TYPE_LIST_BOX_ROW)

void
itemsmith_mart_set_drag_icon (GdkDrag *drag,
                              ItemsmithWorkspace *workspace,
                              Item *item,
                              const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *icon = itemsmith_icon_new (workspace, ICON_SIZE);

  itemsmith_icon_set_item (ITEMSMITH_ICON (icon), item);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_widget_add_css_class (box, "dragged-item");
}

static GdkContentProvider *
prepare_drag (ItemsmithMartRow *self)
{
  return gdk_content_provider_new_typed (ITEMSMITH_TYPE_MART_ROW, self);
}

static void
begin_drag (ItemsmithMartRow *self, GdkDrag *drag)
{
  itemsmith_mart_set_drag_icon (drag, self->workspace, itemsmith_icon_get_item (self->icon),
                                itemsmith_mart_row_get_title (self));
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "shop.step", "(ub)", ITEMSMITH_MART_ROW (widget)->entry.index,
                              g_str_equal (action, "row.down"));
}

static void
set_tier (GtkWidget *widget, const char *action, GVariant *tier)
{
  gtk_widget_activate_action (widget, "shop.tier", "(uu)", ITEMSMITH_MART_ROW (widget)->entry.index,
                              g_variant_get_uint32 (tier));
}

static void
remove_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "shop.remove", "u", ITEMSMITH_MART_ROW (widget)->entry.index);
}

/* A shop may have hundreds of rows, of whose menus few are ever opened. */
static void
create_menu (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, ITEMSMITH_MART_ROW (data)->menu);
}

static void
show_note (ItemsmithMartRow *self, const Item *item)
{
  g_autofree char *note = NULL;
  gboolean faulty = item == NULL || (self->entry.common && self->entry.tier == 0);

  if (item == NULL)
    note = g_strdup (_ ("There is no such item"));
  else if (faulty)
    note = g_strdup (_ ("Its tier is not a number from 1 to 6"));
  else if (self->entry.shows_tier)
    note = platinum_tier_describe (self->entry.tier);

  gtk_label_set_label (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note),
                              (const char *[]){ "caption", faulty ? "error" : "dimmed", NULL });
}

static char *
describe_price (Item *item)
{
  gint64 price = item != NULL ? item_record_get_integer (item_get_record (item), "price", -1) : -1;

  if (price < 0)
    return g_strdup ("");
  if (price == 0)
    return g_strdup (_ ("Free"));

  /* Translators: a price in the game’s money. */
  return g_strdup_printf (_ ("₽%u"), (guint) price);
}

void
itemsmith_mart_row_set_entry (ItemsmithMartRow *self, const ItemsmithMartEntry *entry)
{
  g_autofree char *price = NULL;
  g_autofree char *name = NULL;
  Item *item;

  g_return_if_fail (ITEMSMITH_IS_MART_ROW (self));

  g_set_str (&self->id, entry->id);
  self->entry = *entry;
  self->entry.id = self->id;

  item = item_store_lookup (itemsmith_workspace_get_store (self->workspace), self->id);
  price = describe_price (item);
  itemsmith_icon_set_item (self->icon, item);
  gtk_label_set_label (self->title, item != NULL ? item_get_title (item) : self->id);
  gtk_label_set_label (self->price, price);
  show_note (self, item);

  name = g_strjoin (" ", gtk_label_get_label (self->title), price, gtk_label_get_label (self->note),
                    NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), item != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.tier", entry->common);
}

const ItemsmithMartEntry *
itemsmith_mart_row_get_entry (ItemsmithMartRow *self)
{
  return &self->entry;
}

const char *
itemsmith_mart_row_get_title (ItemsmithMartRow *self)
{
  return gtk_label_get_label (self->title);
}

static void
itemsmith_mart_row_dispose (GObject *object)
{
  ItemsmithMartRow *self = ITEMSMITH_MART_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_MART_ROW);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (itemsmith_mart_row_parent_class)->dispose (object);
}

static void
itemsmith_mart_row_class_init (ItemsmithMartRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_mart_row_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-mart-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, handle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, note);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, price);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag);
  gtk_widget_class_bind_template_callback (widget_class, begin_drag);

  gtk_widget_class_install_action (widget_class, "row.up", NULL, step);
  gtk_widget_class_install_action (widget_class, "row.down", NULL, step);
  gtk_widget_class_install_action (widget_class, "row.tier", "u", set_tier);
  gtk_widget_class_install_action (widget_class, "row.remove", NULL, remove_row);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "row.up", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "row.down", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "row.remove", NULL);
}

static void
itemsmith_mart_row_init (ItemsmithMartRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

GtkWidget *
itemsmith_mart_row_new (ItemsmithWorkspace *workspace)
{
  ItemsmithMartRow *self = g_object_new (ITEMSMITH_TYPE_MART_ROW, NULL);

  self->workspace = g_object_ref (workspace);
  self->icon = ITEMSMITH_ICON (itemsmith_icon_new (workspace, ICON_SIZE));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->handle)),
                              GTK_WIDGET (self->icon), self->handle);

  return GTK_WIDGET (self);
}
