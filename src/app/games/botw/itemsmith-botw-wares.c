/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-wares"

#include "config.h"

#include "app/games/botw/itemsmith-botw-wares.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-paths.h"
#include "app/games/botw/itemsmith-botw-ware-row.h"
#include "app/fields/itemsmith-picker.h"
#include "games/botw/shops/botw-sale.h"

struct _ItemsmithBotwWares
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *game_row;
  AdwComboRow *table_row;
  GtkStringList *table_names;
  GtkListBox *list;

  ItemsmithWorkspace *workspace;
  ItemsmithPicker *picker;
  /* The dealer that it has been given, if any. */
  char *chosen;
  BotwActor *dealer;
  /* A sale is being worked out in the background. */
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwWares, itemsmith_botw_wares, ADW_TYPE_PREFERENCES_GROUP)

/* A BotwSale that owns its strings. */
typedef struct
{
  ItemsmithBotwWares *wares;
  ItemEdit *edit;
  GStrv folders;
  GStringChunk *strings;
  BotwSale sale;
} Order;

static void update (ItemsmithBotwWares *self);

static BotwProject *
get_project (ItemsmithBotwWares *self)
{
  return BOTW_PROJECT (itemsmith_workspace_get_project (self->workspace));
}

static const BotwWareTable *
get_table (ItemsmithBotwWares *self)
{
  guint index = adw_combo_row_get_selected (self->table_row);

  if (self->dealer == NULL || index >= self->dealer->tables->len)
    return NULL;

  return &g_array_index (self->dealer->tables, BotwWareTable, index);
}

static Order *
order_new (ItemsmithBotwWares *self, const char *label, BotwWare ware, gboolean remove)
{
  Order *order = g_new (Order, 1);

  order->wares = g_object_ref (self);
  order->edit = item_edit_new (ITEM_PROJECT (get_project (self)), label);
  order->folders = itemsmith_botw_paths_recall (self->workspace, &itemsmith_botw_game_folders);
  order->strings = g_string_chunk_new (1);
  ware.item = g_string_chunk_insert (order->strings, ware.item);
  order->sale =
    (BotwSale){ g_string_chunk_insert (order->strings, self->dealer->name),
                g_string_chunk_insert (order->strings, get_table (self)->name), ware, remove };
  self->busy = TRUE;

  return order;
}

/* Whether it was carried out, has failed or was cancelled, the rows show what the files have. */
static void
order_free (gpointer data)
{
  Order *order = data;

  order->wares->busy = FALSE;
  update (order->wares);

  g_object_unref (order->wares);
  g_object_unref (order->edit);
  g_strfreev (order->folders);
  g_string_chunk_free (order->strings);
  g_free (order);
}

static gpointer
run_order (ItemJob *job, gpointer data, GError **error)
{
  Order *order = data;

  return botw_sale_apply (order->edit, (const char *const *) order->folders, &order->sale, job,
                          error)
           ? order
           : NULL;
}

static void
on_order_done (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  if (result != NULL)
    itemsmith_workspace_commit (workspace, ((Order *) data)->edit);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Change the Shop"), error);
}

static void
start_order (ItemsmithBotwWares *self, Order *order)
{
  itemsmith_workspace_run (self->workspace, _ ("Changing the shop…"), run_order, on_order_done,
                           order, order_free, NULL);
}

/* Steps of one spin button are one undo step. */
static void
run_order_now (ItemsmithBotwWares *self, Order *order)
{
  g_autofree char *gesture =
    g_strdup_printf ("%s %s %u", order->sale.dealer, order->sale.table, order->sale.ware.number);
  g_autoptr (GError) error = NULL;

  if (run_order (NULL, order, &error) == NULL ||
      !item_store_commit_gesture (itemsmith_workspace_get_store (self->workspace), order->edit,
                                  gesture, &error))
    itemsmith_workspace_show_error (self->workspace, _ ("Could Not Change the Shop"), error);

  order_free (order);
}

static void
on_ware_changed (ItemsmithBotwWares *self, ItemsmithBotwWareRow *row)
{
  BotwWare ware = itemsmith_botw_ware_row_get_ware (row);
  gboolean needs_entry;
  Order *order;

  if (self->busy || get_table (self) == NULL)
    return;

  needs_entry = ware.stock != 0 && botw_actor_keeps_stock (self->dealer) &&
                botw_project_get_value (get_project (self),
                                        botw_hash_menu (self->dealer->name, ware.item)) == NULL;
  order = order_new (self, _ ("Change Stock or Price"), ware, FALSE);

  /* A new entry takes a look at all maps, and a first change makes the size table. */
  if (needs_entry || !self->dealer->in_mod)
    start_order (self, order);
  else
    run_order_now (self, order);
}

static void
on_ware_removed (ItemsmithBotwWares *self, ItemsmithBotwWareRow *row)
{
  if (!self->busy)
    start_order (
      self, order_new (self, _ ("Take Off Sale"), itemsmith_botw_ware_row_get_ware (row), TRUE));
}

static void
on_item_picked (ItemsmithBotwWares *self, const char *item)
{
  if (self->busy || get_table (self) == NULL)
    return;

  if (botw_ware_table_find (get_table (self), item) != NULL)
    itemsmith_workspace_toast (self->workspace, _ ("%s is on this table already"), item);
  else
    start_order (
      self, order_new (self, _ ("Put on Sale"), (BotwWare){ .item = item, .stock = 1 }, FALSE));
}

static GtkListBoxRow *
append_row (ItemsmithBotwWares *self)
{
  GtkWidget *row = g_object_new (ITEMSMITH_TYPE_BOTW_WARE_ROW, NULL);

  g_signal_connect_swapped (row, "changed", G_CALLBACK (on_ware_changed), self);
  g_signal_connect_swapped (row, "removed", G_CALLBACK (on_ware_removed), self);
  gtk_list_box_append (self->list, row);

  return GTK_LIST_BOX_ROW (row);
}

/* Rows are reused, so that the one being edited keeps the focus. */
static void
show_wares (ItemsmithBotwWares *self)
{
  const BotwWareTable *table = get_table (self);
  int count = table != NULL ? (int) table->wares->len : 0;
  GtkListBoxRow *row;

  for (int i = 0; i < count; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, i);
      itemsmith_botw_ware_row_set_ware (
        ITEMSMITH_BOTW_WARE_ROW (row != NULL ? row : append_row (self)),
        &g_array_index (table->wares, BotwWare, i));
    }
  while ((row = gtk_list_box_get_row_at_index (self->list, count)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
}

/* The table on show stays if the dealer has one of its name. */
static void
show_tables (ItemsmithBotwWares *self)
{
  g_autofree char *shown = g_strdup (
    gtk_string_list_get_string (self->table_names, adw_combo_row_get_selected (self->table_row)));
  guint count = self->dealer != NULL ? self->dealer->tables->len : 0;
  g_autofree const char **names = g_new0 (const char *, count + 1);
  guint selected = 0;

  for (guint i = 0; i < count; i++)
    {
      names[i] = g_array_index (self->dealer->tables, BotwWareTable, i).name;
      if (g_strcmp0 (names[i], shown) == 0)
        selected = i;
    }

  g_signal_handlers_block_by_func (self->table_row, show_wares, self);
  gtk_string_list_splice (self->table_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->table_names)), names);
  adw_combo_row_set_selected (self->table_row, selected);
  g_signal_handlers_unblock_by_func (self->table_row, show_wares, self);

  gtk_widget_set_visible (GTK_WIDGET (self->table_row), count > 1);
  show_wares (self);
}

static const char *
get_dealer_name (ItemsmithBotwWares *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  if (self->chosen != NULL || item == NULL)
    return self->chosen;

  return item_record_get_string (item_get_record (item), BOTW_DEALER);
}

/* Reads the dealer's pack, and returns what to say about it. */
static char *
read_dealer (ItemsmithBotwWares *self, const char *const *folders)
{
  const char *name = get_dealer_name (self);
  g_autoptr (BotwGame) game = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->dealer, botw_actor_free);
  if (folders[0] == NULL)
    return g_strdup (
      _ ("With the game’s files at hand, you can see and change what a dealer sells."));
  if (name == NULL)
    return g_strdup (_ ("There is no dealer to show."));

  game = botw_sale_open_game (get_project (self), folders, &error);
  self->dealer = game != NULL ? botw_sale_read_dealer (game, name, &error) : NULL;
  if (self->dealer == NULL)
    return g_strdup (error->message);
  if (self->dealer->tables->len == 0)
    return g_strdup_printf (_ ("%s sells nothing from a menu."), name);
  if (botw_project_get_mod_root (get_project (self)) == NULL)
    return g_strdup_printf (_ ("What %s sells from a menu. Open a mod folder to change it."), name);

  return g_strdup_printf (
    _ ("What %s sells from a menu. Entries, flags and the size table follow your changes."), name);
}

static GPtrArray *
get_choices (ItemProject *project, const char *key)
{
  return item_project_get_choices (project, item_project_lookup_field (project, key));
}

static void
update (ItemsmithBotwWares *self)
{
  g_auto (GStrv) folders = NULL;
  g_autoptr (GPtrArray) items = NULL;
  g_autofree char *status = NULL;
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;
  gboolean editable;

  if (self->busy || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  folders = itemsmith_botw_paths_recall (self->workspace, &itemsmith_botw_game_folders);
  status = read_dealer (self, (const char *const *) folders);
  text = g_utf8_make_valid (status, -1);
  markup = g_markup_escape_text (text, -1);
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), markup);
  gtk_widget_set_visible (self->game_row, self->dealer == NULL);
  show_tables (self);

  editable = get_table (self) != NULL && botw_project_get_mod_root (get_project (self)) != NULL;
  items = get_choices (ITEM_PROJECT (get_project (self)), BOTW_ITEM);
  itemsmith_picker_set_choices (self->picker, items, ITEMSMITH_PICKER_OPEN);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), editable);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), editable);
}

static void
itemsmith_botw_wares_dispose (GObject *object)
{
  ItemsmithBotwWares *self = ITEMSMITH_BOTW_WARES (object);

  g_clear_pointer (&self->dealer, botw_actor_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_WARES);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->chosen, g_free);

  G_OBJECT_CLASS (itemsmith_botw_wares_parent_class)->dispose (object);
}

static void
itemsmith_botw_wares_class_init (ItemsmithBotwWaresClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_wares_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-wares.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWares, game_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWares, table_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWares, table_names);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWares, list);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, show_wares);
}

static void
itemsmith_botw_wares_init (ItemsmithBotwWares *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_botw_wares_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwWares *self = g_object_new (ITEMSMITH_TYPE_BOTW_WARES, NULL);

  self->workspace = g_object_ref (workspace);
  self->picker = ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Put an Item on Sale")));
  itemsmith_picker_set_icon_name (self->picker, "list-add-symbolic");
  gtk_widget_set_valign (GTK_WIDGET (self->picker), GTK_ALIGN_CENTER);
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->picker));

  g_signal_connect_object (self->picker, "picked", G_CALLBACK (on_item_picked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
on_dealer_picked (ItemsmithBotwWares *self, const char *dealer, ItemsmithPicker *picker)
{
  g_set_str (&self->chosen, dealer);
  itemsmith_picker_set_value (picker, dealer);
  update (self);
}

void
itemsmith_botw_wares_present (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (
    "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-wares-dialog.ui");
  ItemsmithBotwWares *self = ITEMSMITH_BOTW_WARES (itemsmith_botw_wares_new (workspace));
  ItemsmithPicker *picker = ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Dealer")));
  g_autoptr (GPtrArray) dealers =
    get_choices (itemsmith_workspace_get_project (workspace), BOTW_DEALER);

  itemsmith_picker_set_choices (picker, dealers, ITEMSMITH_PICKER_OPEN);
  gtk_widget_set_valign (GTK_WIDGET (picker), GTK_ALIGN_CENTER);
  on_dealer_picked (self, get_dealer_name (self), picker);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_dealer_picked), self,
                           G_CONNECT_SWAPPED);

  adw_action_row_add_suffix (ADW_ACTION_ROW (gtk_builder_get_object (builder, "dealer_row")),
                             GTK_WIDGET (picker));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                            ADW_PREFERENCES_GROUP (self));
  adw_dialog_present (ADW_DIALOG (gtk_builder_get_object (builder, "dialog")),
                      GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
