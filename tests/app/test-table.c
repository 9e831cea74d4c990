/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "app/features/table/itemsmith-table-cell.h"
#include "app/window-test.h"

static gboolean
is_unsaved (ItemsmithWorkspace *workspace)
{
  return item_store_get_unsaved (itemsmith_workspace_get_store (workspace));
}

static void
test_raise_prices (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GListModel *listed = G_LIST_MODEL (itemsmith_workspace_get_selection (workspace));
  GtkWidget *table = itemsmith_workspace_show_view (workspace, "table");
  AdwDialog *dialog;

  window_test_click (window_test_find (table, GTK_TYPE_SEARCH_ENTRY, NULL));
  window_test_type ("pocket:medicine");
  window_test_wait (g_list_model_get_n_items (listed) == 5);
  window_test_click (window_test_find (table, GTK_TYPE_BUTTON, "Edit Many…"));

  /* It opens with nothing to apply. */
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_wait (window_test_shows (dialog, "Give a value"));
  g_assert_false (gtk_widget_is_sensitive (window_test_find (dialog, GTK_TYPE_BUTTON, "Apply")));
  window_test_screenshot (window, "bulk-opened");
  window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "Use This Value"));
  window_test_wait (window_test_shows (dialog, "4 changes"));

  window_test_click (window_test_find (dialog, ADW_TYPE_COMBO_ROW, "operation_row"));
  window_test_click (window_test_find (window_test_find (dialog, GTK_TYPE_POPOVER, NULL),
                                       GTK_TYPE_LABEL, "Raise by Percent"));
  window_test_click (window_test_find (window_test_find (dialog, ADW_TYPE_SPIN_ROW, "amount_row"),
                                       GTK_TYPE_TEXT, NULL));
  window_test_keys ("ctrl+a");
  window_test_type ("10");
  window_test_keys ("Tab");
  window_test_wait (window_test_shows (dialog, "5280"));
  window_test_screenshot (window, "bulk");
  window_test_answer (workspace, "Apply");

  window_test_assert_value (workspace, "dew_tonic", "price", "275");
  window_test_assert_value (workspace, "iron_biscuit", "price", "5280");
  window_test_assert_value (workspace, "reed_ball", "price", "150");

  window_test_keys ("ctrl+r");
  dialog = window_test_find (window, ADW_TYPE_DIALOG, "Unsaved Changes");
  g_assert_true (window_test_shows (dialog, "250 → 275"));
  window_test_screenshot (window, "review");
  window_test_keys ("Escape");

  window_test_keys ("ctrl+z");
  g_assert_false (is_unsaved (workspace));

  /* One change is reverted, and the others stay. */
  window_test_keys ("ctrl+shift+z ctrl+r");
  window_test_click (window_test_find (window_test_find (window, ADW_TYPE_DIALOG, NULL),
                                       GTK_TYPE_BUTTON, "revert_button"));
  window_test_answer (workspace, "Save");
  window_test_wait (!is_unsaved (workspace));
  test_assert_value (folder, "dew_tonic", "price", "250");
  test_assert_value (folder, "sun_tonic", "price", "990");

  window_test_close ();
}

/* When a column view loses the column that had the focus, GTK leaks a reference to the next. */
static void
excuse_columns (GtkColumnView *view)
{
#ifdef __SANITIZE_ADDRESS__
  for (guint i = 0; i < g_list_model_get_n_items (gtk_column_view_get_columns (view)); i++)
    {
      g_autoptr (GtkColumnViewColumn) column =
        g_list_model_get_item (gtk_column_view_get_columns (view), i);

      __lsan_ignore_object (column);
    }
#endif
}

static void
start_editing (GtkWidget *table, const char *shown)
{
  GtkWidget *text = window_test_find (table, GTK_TYPE_INSCRIPTION, shown);
  graphene_point_t point;

  window_test_settle ();
  point = window_test_locate (text, 5, 5);
  window_test_xdotool ("mousemove %g %g click --repeat 2 --delay 60 1", point.x, point.y);
  window_test_find (gtk_widget_get_ancestor (text, ITEMSMITH_TYPE_TABLE_CELL), GTK_TYPE_TEXT, NULL);
}

static void
test_edit_in_place (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWidget *table = itemsmith_workspace_show_view (workspace, "table");

  start_editing (table, "1400");
  window_test_keys ("ctrl+a");
  window_test_type ("77");
  window_test_screenshot (itemsmith_workspace_get_window (workspace), "table-editing");
  window_test_keys ("Return");
  window_test_assert_value (workspace, "comet_ball", "price", "77");
  window_test_find (table, GTK_TYPE_IMAGE, "Unsaved");

  excuse_columns (window_test_find (table, GTK_TYPE_COLUMN_VIEW, NULL));
  window_test_close ();
}

static void
test_cell_edges (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWidget *table = itemsmith_workspace_show_view (workspace, "table");
  GtkWidget *cell = gtk_widget_get_parent (window_test_find (table, GTK_TYPE_INSCRIPTION, "1400"));
  GtkWidget *row = gtk_widget_get_parent (gtk_widget_get_parent (cell));
  graphene_rect_t across, down;

  window_test_settle ();
  g_assert_true (gtk_widget_compute_bounds (gtk_widget_get_parent (cell), table, &across));
  g_assert_true (gtk_widget_compute_bounds (row, table, &down));

  for (int corner = 0; corner < 2; corner++)
    {
      graphene_point_t point =
        window_test_locate (table, across.origin.x + (corner == 0 ? 0 : across.size.width - 1),
                            down.origin.y + (corner == 0 ? 0 : down.size.height - 1));

      window_test_xdotool ("mousemove %g %g click --repeat 2 --delay 60 1", point.x, point.y);
      g_assert_cmpstr (itemsmith_workspace_get_view (workspace), ==, "table");
      window_test_find (gtk_widget_get_parent (row), GTK_TYPE_TEXT, NULL);
      window_test_keys ("Escape");
    }

  excuse_columns (window_test_find (table, GTK_TYPE_COLUMN_VIEW, NULL));
  window_test_close ();
}

static void
test_escape_keeps_a_wrong_type (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace;
  GtkWidget *table;

  test_replace (folder, "res/items/data/comet_ball.json", "1400", "\"1400\"");
  workspace = window_test_open (folder);
  table = itemsmith_workspace_show_view (workspace, "table");

  start_editing (table, "\"1400\"");
  window_test_keys ("Escape");
  g_assert_false (is_unsaved (workspace));

  window_test_keys ("Return ctrl+a");
  window_test_type ("77");
  window_test_assert_value (workspace, "comet_ball", "price", "77");
  window_test_keys ("Escape");
  g_assert_false (is_unsaved (workspace));
  window_test_find (table, GTK_TYPE_INSCRIPTION, "\"1400\"");

  excuse_columns (window_test_find (table, GTK_TYPE_COLUMN_VIEW, NULL));
  window_test_close ();
}

static void
test_escape_keeps_earlier_edits (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWidget *table = itemsmith_workspace_show_view (workspace, "table");

  start_editing (table, "1400");
  window_test_keys ("ctrl+a");
  window_test_type ("77");
  window_test_keys ("Return");
  window_test_keys ("Return ctrl+a");
  window_test_type ("88");
  window_test_assert_value (workspace, "comet_ball", "price", "88");
  window_test_keys ("Escape");
  window_test_assert_value (workspace, "comet_ball", "price", "77");

  excuse_columns (window_test_find (table, GTK_TYPE_COLUMN_VIEW, NULL));
  window_test_close ();
}

static void
test_focus_follows_the_view (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);

  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  window_test_focus_field (workspace, "name");
  window_test_type ("X");
  itemsmith_workspace_show_view (workspace, "shops");
  window_test_settle ();
  window_test_keys ("space");
  g_assert_true (is_unsaved (workspace));

  window_test_close ();
}

static void
test_spreadsheet (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *path = g_build_filename (scratch, "items.csv", NULL);
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export-table", NULL);
  window_test_choose (path);
  window_test_wait (window_test_shows (window, "Exported"));
  test_replace (path, NULL, "Sea Plum", "Sour Plum");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.import-table", NULL);
  window_test_choose (path);
  window_test_wait (window_test_shows (window, "Sour Plum"));
  g_assert_false (is_unsaved (workspace));
  window_test_screenshot (window, "import-table");
  window_test_answer (workspace, "Import");
  window_test_assert_value (workspace, "plum", "description", "\"Sour Plum\"");

  window_test_close ();
}

static void
test_compare (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *other = test_copy_sample ("platinum");
  const char *tonic = "res/items/data/dew_tonic.json";
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  test_replace (other, tonic, "250,", "275, \"mine\": \"<b>\",");
  test_replace (other, tonic, "\"flingPower\": 30", "\"flingPower\": \"35\"");
  test_set (other, "ITEM_WAR_DRUM", "name", "Drum");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.compare", NULL);
  window_test_choose (other);
  window_test_wait (window_test_shows (window, "mine: None → \"<b>\""));
  g_assert_true (window_test_shows (window, "30 → \"35\""));
  g_assert_true (window_test_shows (window, "2 of 2 changes"));
  window_test_screenshot (window, "compare");
  window_test_answer (workspace, "Apply");
  window_test_assert_value (workspace, "ITEM_DEW_TONIC", "price", "275");
  window_test_assert_value (workspace, "ITEM_DEW_TONIC", "flingPower", "30");
  window_test_assert_value (workspace, "ITEM_WAR_DRUM", "name", "\"Drum\"");

  window_test_close ();
}

static void
test_compare_with_faulty_project (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *other = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  test_replace (other, "res/items/data/dew_tonic.json", "250,", "275");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.compare", NULL);
  window_test_choose (other);
  window_test_wait (window_test_shows (window, "No Other Differences"));
  g_assert_true (window_test_shows (window, "1 item cannot be read, and is left out."));
  g_assert_true (window_test_shows (window, "That project has errors"));
  window_test_screenshot (window, "compare-faulty");

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/window/table/raise-prices", test_raise_prices);
  g_test_add_func ("/window/table/edit-in-place", test_edit_in_place);
  g_test_add_func ("/window/table/cell-edges", test_cell_edges);
  g_test_add_func ("/window/table/escape-keeps-a-wrong-type", test_escape_keeps_a_wrong_type);
  g_test_add_func ("/window/table/escape-keeps-earlier-edits", test_escape_keeps_earlier_edits);
  g_test_add_func ("/window/table/focus-follows-the-view", test_focus_follows_the_view);
  g_test_add_func ("/window/table/spreadsheet", test_spreadsheet);
  g_test_add_func ("/window/table/compare", test_compare);
  g_test_add_func ("/window/table/compare-with-faulty-project", test_compare_with_faulty_project);

  return window_test_run ();
}
