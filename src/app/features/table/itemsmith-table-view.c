/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-table-view"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/shell/itemsmith-list-menu.h"
#include "app/features/table/itemsmith-bulk-dialog.h"
#include "app/features/table/itemsmith-table-columns.h"
#include "app/widgets/itemsmith-scrolling.h"

/* The listed items as rows, with the list's own search, order and selection. */
#define ITEMSMITH_TYPE_TABLE_VIEW (itemsmith_table_view_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithTableView, itemsmith_table_view, ITEMSMITH, TABLE_VIEW, AdwBin)

struct _ItemsmithTableView
{
  AdwBin parent_instance;

  GtkWidget *search;
  GtkMenuButton *filter_button;
  GtkMenuButton *columns_button;
  GtkColumnView *table;
  GtkLabel *count;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithTableView, itemsmith_table_view, ADW_TYPE_BIN)

static void
update_count (ItemsmithTableView *self)
{
  GtkSelectionModel *selection = itemsmith_workspace_get_selection (self->workspace);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (selection);
  g_autofree char *values =
    itemsmith_listing_describe_values (itemsmith_workspace_get_listing (self->workspace));
  const char *filters[] = { values, itemsmith_workspace_get_filter_label (self->workspace) };
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (selection));
  guint n_selected = gtk_bitset_get_size (selected);
  g_autoptr (GString) text = g_string_new (NULL);

  if (n_selected > 1)
    g_string_printf (text, ngettext ("%u of %u item selected", "%u of %u items selected", n_listed),
                     n_selected, n_listed);
  else
    g_string_printf (text, ngettext ("%u item", "%u items", n_listed), n_listed);

  for (gsize i = 0; i < G_N_ELEMENTS (filters); i++)
    if (filters[i] != NULL)
      g_string_append_printf (text, " · %s", filters[i]);

  gtk_label_set_text (self->count, text->str);
}

static void
show_row (ItemsmithTableView *self, guint position)
{
  g_autoptr (Item) item =
    g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->table)), position);

  itemsmith_workspace_show_item (self->workspace, item_get_id (item), NULL);
}

static void
find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (ITEMSMITH_TABLE_VIEW (widget)->search);
}

/* The table has a model only while it is mapped, so that hidden rows are not updated after each
 * edit and search. */
static void
itemsmith_table_view_map (GtkWidget *widget)
{
  ItemsmithTableView *self = ITEMSMITH_TABLE_VIEW (widget);
  guint position = itemsmith_workspace_get_position (self->workspace);

  gtk_column_view_set_model (self->table, itemsmith_workspace_get_selection (self->workspace));
  itemsmith_scroll_to_row (GTK_WIDGET (self->table), position);

  GTK_WIDGET_CLASS (itemsmith_table_view_parent_class)->map (widget);
}

static void
itemsmith_table_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (itemsmith_table_view_parent_class)->unmap (widget);

  gtk_column_view_set_model (ITEMSMITH_TABLE_VIEW (widget)->table, NULL);
}

static void
itemsmith_table_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_TABLE_VIEW);
  g_clear_object (&ITEMSMITH_TABLE_VIEW (object)->workspace);

  G_OBJECT_CLASS (itemsmith_table_view_parent_class)->dispose (object);
}

static void
itemsmith_table_view_class_init (ItemsmithTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_table_view_dispose;
  widget_class->map = itemsmith_table_view_map;
  widget_class->unmap = itemsmith_table_view_unmap;

  gtk_widget_class_install_action (widget_class, "view.find", NULL, find);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/table/itemsmith-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableView, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableView, filter_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableView, columns_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableView, table);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTableView, count);
  gtk_widget_class_bind_template_callback (widget_class, show_row);
}

static void
itemsmith_table_view_init (ItemsmithTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create (ItemsmithWorkspace *workspace)
{
  ItemsmithTableView *self = g_object_new (ITEMSMITH_TYPE_TABLE_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  itemsmith_table_columns_attach (self->table, self->columns_button, workspace);
  itemsmith_list_menu_attach (self->filter_button, workspace);
  g_object_bind_property (workspace, "search", self->search, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  g_signal_connect_object (workspace, "selection-changed", G_CALLBACK (update_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_selection (workspace), "items-changed",
                           G_CALLBACK (update_count), self, G_CONNECT_SWAPPED);
  update_count (self);

  return GTK_WIDGET (self);
}

static const ItemsmithView views[] = {
  { "table", N_ ("Table"), "itemsmith-table-symbolic", create },
  { NULL },
};

static const ItemsmithAction actions[] = {
  { "bulk-edit", N_ ("Edit Man_y…"), ITEMSMITH_MENU_PROJECT, itemsmith_bulk_dialog_present, NULL,
    "<Control>e", itemsmith_workspace_get_editable },
  { NULL },
};

const ItemsmithFeature itemsmith_table_feature = { .views = views, .actions = actions };
