/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-table-columns"

#include "config.h"

#include "app/features/table/itemsmith-table-columns.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-item-row.h"
#include "app/features/table/itemsmith-table-cell.h"

#define COLUMNS_KEY "table-columns"
#define ITEM_WIDTH 260
#define NARROW_WIDTH 150
#define WIDE_WIDTH 200
#define TEXT_WIDTH 320

/* The column view owns this. A column's id is its field's key. */
typedef struct
{
  GtkColumnView *view;
  ItemsmithWorkspace *workspace;
} Columns;

static void
columns_free (gpointer data)
{
  Columns *self = data;

  g_object_unref (self->workspace);
  g_free (self);
}

static ItemProject *
get_project (const Columns *self)
{
  return itemsmith_workspace_get_project (self->workspace);
}

static GtkColumnViewColumn *
get_column (const Columns *self, guint position)
{
  g_autoptr (GtkColumnViewColumn) column =
    g_list_model_get_item (gtk_column_view_get_columns (self->view), position);

  return column;
}

static GtkColumnViewColumn *
find_column (const Columns *self, const char *key)
{
  GtkColumnViewColumn *column;

  for (guint i = 0; (column = get_column (self, i)) != NULL; i++)
    if (g_str_equal (gtk_column_view_column_get_id (column), key))
      break;

  return column;
}

static void
setup_cell (GtkListItemFactory *factory, GtkColumnViewCell *cell, Columns *self)
{
  const ItemField *field = g_object_get_data (G_OBJECT (factory), "field");
  GtkWidget *child;

  if (field != NULL)
    child = itemsmith_table_cell_new (self->workspace, field);
  else
    {
      child = itemsmith_item_row_new (self->workspace);
      itemsmith_features_setup_icon (self->workspace, child,
                                     itemsmith_item_row_get_icon (ITEMSMITH_ITEM_ROW (child)));
    }

  gtk_column_view_cell_set_focusable (cell, field == NULL);
  gtk_column_view_cell_set_child (cell, child);
}

static void
update_item_row (GtkColumnViewCell *cell)
{
  itemsmith_item_row_set_item (ITEMSMITH_ITEM_ROW (gtk_column_view_cell_get_child (cell)),
                               gtk_column_view_cell_get_item (cell));
}

static void
bind_cell (GtkListItemFactory *factory, GtkColumnViewCell *cell)
{
  GtkWidget *child = gtk_column_view_cell_get_child (cell);
  Item *item = gtk_column_view_cell_get_item (cell);

  if (ITEMSMITH_IS_TABLE_CELL (child))
    itemsmith_table_cell_set_item (ITEMSMITH_TABLE_CELL (child), item);
  else
    {
      g_signal_connect_swapped (item, "notify", G_CALLBACK (update_item_row), cell);
      update_item_row (cell);
    }
}

static void
unbind_cell (GtkListItemFactory *factory, GtkColumnViewCell *cell)
{
  GtkWidget *child = gtk_column_view_cell_get_child (cell);

  if (ITEMSMITH_IS_TABLE_CELL (child))
    itemsmith_table_cell_set_item (ITEMSMITH_TABLE_CELL (child), NULL);
  else
    g_signal_handlers_disconnect_by_data (gtk_column_view_cell_get_item (cell), cell);
}

static int
get_width (const ItemField *field)
{
  if (field == NULL)
    return ITEM_WIDTH;
  if (field->type == ITEM_FIELD_LINES || (field->flags & ITEM_FIELD_MULTILINE))
    return TEXT_WIDTH;
  if (item_field_is_textual (field) || field->type == ITEM_FIELD_LIST || field->describe != NULL)
    return WIDE_WIDTH;

  return NARROW_WIDTH;
}

/* A NULL @field is the column of the items themselves. */
static void
add_column (Columns *self, const ItemField *field)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  const char *title = field != NULL ? item_field_get_label (field) : _ ("Item");
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);
  /* It only makes the heading clickable: the listing does the sorting. */
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (NULL, NULL, NULL);

  g_object_set_data (G_OBJECT (factory), "field", (gpointer) field);
  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell), self);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cell), NULL);

  gtk_column_view_column_set_id (column, field != NULL ? field->key : ITEMSMITH_ORDER_TITLE);
  gtk_column_view_column_set_sorter (column, GTK_SORTER (sorter));
  gtk_column_view_column_set_fixed_width (column, get_width (field));
  gtk_column_view_column_set_expand (column, field == NULL);
  gtk_column_view_column_set_resizable (column, TRUE);
  gtk_column_view_append_column (self->view, column);
}

static void
save_columns (Columns *self)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  GtkColumnViewColumn *column;

  for (guint i = 0; (column = get_column (self, i)) != NULL; i++)
    g_string_append_printf (keys, "%s\n", gtk_column_view_column_get_id (column));

  itemsmith_workspace_remember (self->workspace, COLUMNS_KEY, keys->str);
}

static void
restore_columns (Columns *self)
{
  const GPtrArray *fields = item_project_get_fields (get_project (self));
  g_autofree char *remembered = itemsmith_workspace_recall (self->workspace, COLUMNS_KEY);
  g_auto (GStrv) keys = remembered != NULL ? g_strsplit (remembered, "\n", -1) : NULL;

  add_column (self, NULL);

  for (guint i = 0; keys == NULL && i < fields->len; i++)
    if (((const ItemField *) fields->pdata[i])->flags & ITEM_FIELD_COLUMN)
      add_column (self, fields->pdata[i]);

  for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
    if (item_project_lookup_field (get_project (self), keys[i]) != NULL)
      add_column (self, item_project_lookup_field (get_project (self), keys[i]));
}

/* GTK scrolls to a column only together with a row, and an empty table has none. */
static void
scroll_to_column (Columns *self, GtkColumnViewColumn *column)
{
  g_autoptr (GtkScrollInfo) sideways = gtk_scroll_info_new ();
  GtkSelectionModel *rows = gtk_column_view_get_model (self->view);

  gtk_scroll_info_set_enable_vertical (sideways, FALSE);
  if (rows != NULL && g_list_model_get_n_items (G_LIST_MODEL (rows)) > 0)
    gtk_column_view_scroll_to (self->view, 0, column, GTK_LIST_SCROLL_NONE,
                               g_steal_pointer (&sideways));
}

static void
on_column_toggled (GSimpleAction *action, GVariant *state, Columns *self)
{
  const ItemField *field = g_object_get_data (G_OBJECT (action), "field");

  g_simple_action_set_state (action, state);
  if (g_variant_get_boolean (state))
    {
      add_column (self, field);
      scroll_to_column (self, find_column (self, field->key));
    }
  else
    gtk_column_view_remove_column (self->view, find_column (self, field->key));

  save_columns (self);
}

/* A submenu for each group of fields. It is made anew each time, since fields can come and go. */
static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  Columns *self = user_data;
  const GPtrArray *fields = item_project_get_fields (get_project (self));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GHashTable) submenus =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const char *group = field->group != NULL ? item_field_get_group (field) : _ ("Other");
      g_autofree char *name = g_strdup_printf ("columns.show-%u", i);
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
        name + strlen ("columns."), NULL,
        g_variant_new_boolean (find_column (self, field->key) != NULL));

      if (!g_hash_table_contains (submenus, group))
        {
          g_hash_table_insert (submenus, (char *) group, g_menu_new ());
          g_menu_append_submenu (menu, group, g_hash_table_lookup (submenus, group));
        }

      g_object_set_data (G_OBJECT (action), "field", (gpointer) field);
      g_signal_connect (action, "change-state", G_CALLBACK (on_column_toggled), self);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
      g_menu_append (g_hash_table_lookup (submenus, group), item_field_get_label (field), name);
    }

  gtk_widget_insert_action_group (GTK_WIDGET (button), "columns", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_sorted (GtkColumnViewSorter *sorter, GtkSorterChange change, Columns *self)
{
  GtkColumnViewColumn *column = gtk_column_view_sorter_get_primary_sort_column (sorter);

  /* The view drops its sorting as it is destroyed. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    itemsmith_listing_set_order (itemsmith_workspace_get_listing (self->workspace),
                                 column != NULL ? gtk_column_view_column_get_id (column) : NULL,
                                 gtk_column_view_sorter_get_primary_sort_order (sorter));
}

void
itemsmith_table_columns_attach (GtkColumnView *view,
                                GtkMenuButton *button,
                                ItemsmithWorkspace *workspace)
{
  Columns *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_new (Columns, 1);
  *self = (Columns){ view, g_object_ref (workspace) };
  g_object_set_data_full (G_OBJECT (view), "columns", self, columns_free);

  restore_columns (self);
  g_signal_connect (gtk_column_view_get_sorter (view), "changed", G_CALLBACK (on_sorted), self);
  gtk_menu_button_set_create_popup_func (button, fill_menu, self, NULL);
}
