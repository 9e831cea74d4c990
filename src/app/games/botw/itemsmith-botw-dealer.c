/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-dealer"

#include "config.h"

#include "app/games/botw/itemsmith-botw-dealer.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-brush.h"
#include "app/games/botw/itemsmith-botw-map.h"
#include "games/botw/shops/botw-restock.h"
#include "games/botw/shops/botw-shops.h"
#include "model/core/item-file-set.h"

struct _ItemsmithBotwDealer
{
  GtkBox parent_instance;

  GtkWidget *display_group;
  GtkListBox *display_list;
  GtkWidget *restock_group;
  AdwSwitchRow *always;
  AdwActionRow *cells;
  GtkCheckButton *follow;
  ItemsmithBotwMap *map;

  ItemsmithWorkspace *workspace;
  ItemsmithBotwBrush *brush;
  /* The ids of the actors that are shown. */
  GStrv dealers;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwDealer, itemsmith_botw_dealer, GTK_TYPE_BOX)

/* The data of the job that runs when the switch is toggled. It may have to read all maps. */
typedef struct
{
  ItemsmithBotwDealer *widget;
  ItemEdit *edit;
  GStrv dealers;
  gboolean always;
} Toggle;

static void always_toggled_cb (ItemsmithBotwDealer *self);

static void
update_switch (ItemsmithBotwDealer *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  BotwRestocking restocking =
    botw_restock_get_state (BOTW_PROJECT (project), (const char *const *) self->dealers);

  g_signal_handlers_block_by_func (self->always, always_toggled_cb, self);
  adw_switch_row_set_active (self->always, restocking == BOTW_RESTOCKS_ALWAYS);
  g_signal_handlers_unblock_by_func (self->always, always_toggled_cb, self);
  gtk_widget_set_visible (GTK_WIDGET (self->always), restocking != BOTW_RESTOCKS_NOTHING);
}

/* After a failure or a cancellation, this turns the switch back. */
static void
toggle_free (gpointer data)
{
  Toggle *toggle = data;

  if (toggle->widget->workspace != NULL)
    update_switch (toggle->widget);

  g_object_unref (toggle->widget);
  g_object_unref (toggle->edit);
  g_strfreev (toggle->dealers);
  g_free (toggle);
}

static gpointer
toggle_run (ItemJob *job, gpointer data, GError **error)
{
  Toggle *toggle = data;

  if (!botw_restock_set_always (toggle->edit, (const char *const *) toggle->dealers, toggle->always,
                                job, error))
    return NULL;

  return toggle->edit;
}

static void
toggle_done_cb (ItemsmithWorkspace *workspace, gpointer edit, const GError *error, gpointer data)
{
  if (edit != NULL)
    itemsmith_workspace_commit (workspace, edit);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Change the Restocking"), error);
}

static void
always_toggled_cb (ItemsmithBotwDealer *self)
{
  Toggle *toggle = g_new (Toggle, 1);

  toggle->widget = g_object_ref (self);
  toggle->edit =
    item_edit_new (itemsmith_workspace_get_project (self->workspace), _ ("Change Restocking"));
  toggle->dealers = g_strdupv (self->dealers);
  toggle->always = adw_switch_row_get_active (self->always);

  itemsmith_workspace_run (self->workspace, _ ("Changing the entries…"), toggle_run, toggle_done_cb,
                           toggle, toggle_free, NULL);
}

/* The Items of the dealers' entries, which the store keeps. */
static GPtrArray *
list_entries (ItemsmithBotwDealer *self)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  const GPtrArray *records = item_project_get_records (item_store_get_project (store));
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);
      const char *dealer = item_record_get_string (record, BOTW_DEALER);

      if (dealer != NULL && g_strv_contains ((const char *const *) self->dealers, dealer))
        g_ptr_array_add (items, item_store_lookup (store, record->id));
    }

  return items;
}

static GtkWidget *
create_display_row (ItemProject *project, const ItemRecord *record)
{
  const ItemField *price_field = item_project_lookup_field (project, BOTW_BASE_PRICE);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *price = NULL;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), record->title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), item_record_get_string (record, BOTW_ITEM));
  if (price_field == NULL || item_record_get (record, price_field) == NULL)
    return row;

  price = item_project_describe_field (project, record, price_field);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_label_new (price));

  return row;
}

/* A shop often has many objects of one item, which get one row. */
static void
show_displays (ItemsmithBotwDealer *self, const GPtrArray *entries)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autoptr (GHashTable) by_item = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) items = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const ItemRecord *record = item_get_record (g_ptr_array_index (entries, i));
      const char *item = item_record_get_string (record, BOTW_ITEM);

      if (item != NULL &&
          !botw_project_is_menu (BOTW_PROJECT (project), botw_record_get_hash (record)))
        g_hash_table_insert (by_item, (gpointer) item, (gpointer) record);
    }

  items = item_paths_sorted (by_item);
  gtk_list_box_remove_all (self->display_list);
  for (guint i = 0; items[i] != NULL; i++)
    gtk_list_box_append (self->display_list,
                         create_display_row (project, g_hash_table_lookup (by_item, items[i])));

  gtk_widget_set_visible (self->display_group, items[0] != NULL);
}

void
itemsmith_botw_dealer_show (GtkWidget *widget, const GPtrArray *shops)
{
  ItemsmithBotwDealer *self = ITEMSMITH_BOTW_DEALER (widget);
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *cells = NULL;

  g_return_if_fail (shops != NULL);

  g_strfreev (self->dealers);
  self->dealers = botw_shops_list_dealers (shops);
  entries = list_entries (self);

  show_displays (self, entries);
  update_switch (self);

  itemsmith_botw_brush_set_items (self->brush, (Item *const *) entries->pdata, entries->len);
  cells = itemsmith_botw_brush_describe (self->brush);
  adw_action_row_set_subtitle (self->cells, cells);

  /* Hiding the map would make the page jump under the pointer when the switch is turned on. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->cells), entries->len > 0);
  gtk_widget_set_visible (self->restock_group,
                          entries->len > 0 || gtk_widget_get_visible (GTK_WIDGET (self->always)));
  gtk_widget_set_sensitive (self->restock_group,
                            itemsmith_workspace_get_editable (self->workspace));
}

static void
itemsmith_botw_dealer_dispose (GObject *object)
{
  ItemsmithBotwDealer *self = ITEMSMITH_BOTW_DEALER (object);

  g_clear_object (&self->brush);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_DEALER);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->dealers, g_strfreev);

  G_OBJECT_CLASS (itemsmith_botw_dealer_parent_class)->dispose (object);
}

static void
itemsmith_botw_dealer_class_init (ItemsmithBotwDealerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_dealer_dispose;

  g_type_ensure (ITEMSMITH_TYPE_BOTW_MAP);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-dealer.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, display_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, display_list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, restock_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, always);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, cells);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, follow);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwDealer, map);
  gtk_widget_class_bind_template_callback (widget_class, always_toggled_cb);
}

static void
itemsmith_botw_dealer_init (ItemsmithBotwDealer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_botw_dealer_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwDealer *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_DEALER, NULL);
  self->workspace = g_object_ref (workspace);
  self->brush =
    itemsmith_botw_brush_new (workspace, itemsmith_botw_map_get_grid (self->map), self->follow);

  return GTK_WIDGET (self);
}
