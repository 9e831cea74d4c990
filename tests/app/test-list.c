/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-list"

#include "config.h"

#include "app/shell/itemsmith-sidebar.h"
#include "app/window-test.h"

typedef struct
{
  ItemsmithWorkspace *workspace;
  GListModel *listed;
  GtkWindow *window;
  GtkWidget *sidebar;
} Fixture;

static void
set_up (Fixture *f, gconstpointer sample)
{
  g_autofree char *folder = test_copy_sample (sample);

  f->workspace = window_test_open (folder);
  f->listed = G_LIST_MODEL (itemsmith_workspace_get_selection (f->workspace));
  f->window = itemsmith_workspace_get_window (f->workspace);
  f->sidebar = window_test_find (f->window, ITEMSMITH_TYPE_SIDEBAR, NULL);
}

static void
tear_down (Fixture *f, gconstpointer sample)
{
  window_test_close ();
}

static const ItemRecord *
get_listed (Fixture *f, guint position)
{
  g_autoptr (Item) item = g_list_model_get_item (f->listed, position);

  return item_get_record (item);
}

static const char *
get_current_id (Fixture *f)
{
  return item_get_id (itemsmith_workspace_get_item (f->workspace));
}

static void
choose_in_menu (Fixture *f, const char *label, const char *sublabel)
{
  GtkWidget *menu;

  window_test_click (window_test_find (f->sidebar, GTK_TYPE_MENU_BUTTON, "Filter and Sort"));
  menu = window_test_find (f->sidebar, GTK_TYPE_POPOVER, NULL);
  window_test_screenshot (f->window, "list-menu");
  window_test_click (window_test_find (menu, GTK_TYPE_LABEL, label));
  if (sublabel != NULL)
    window_test_click (window_test_find (menu, GTK_TYPE_LABEL, sublabel));
  if (gtk_widget_get_mapped (menu))
    window_test_keys ("Escape");
}

static void
test_search (Fixture *f, gconstpointer sample)
{
  guint total = g_list_model_get_n_items (f->listed);

  /* The search has the focus from the start. */
  window_test_type ("TONIC");
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, 2);
  window_test_keys ("Down Down");
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_SUN_TONIC");

  g_object_set (f->workspace, "search", "déw tönic", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, 1);
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_SUN_TONIC");

  /* The focused row is gone, and GTK finds the focus a new place after the next frame. */
  window_test_settle ();
  window_test_keys ("ctrl+f");
  window_test_type ("zzz");
  g_assert_true (window_test_shows (f->sidebar, "No Items Found"));
  window_test_keys ("Escape");
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, total);
}

static void
test_filter (Fixture *f, gconstpointer sample)
{
  guint total = g_list_model_get_n_items (f->listed);

  choose_in_menu (f, "Pocket", "Berries");
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, 2);
  g_assert_cmpstr (get_listed (f, 0)->id, ==, "ITEM_BRAMBLE_BERRY");
  g_assert_true (window_test_shows (f->sidebar, "Pocket: Berries"));
  window_test_screenshot (f->window, "filtered");

  /* A jump to a hidden item lifts the filter. */
  itemsmith_workspace_show_item (f->workspace, "ITEM_REED_BALL", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, total);
  g_assert_false (window_test_shows (f->sidebar, "Pocket: Berries"));
}

static void
test_sort (Fixture *f, gconstpointer sample)
{
  guint total = g_list_model_get_n_items (f->listed);

  choose_in_menu (f, "Price", NULL);
  choose_in_menu (f, "Reversed", NULL);
  for (guint i = 1; i < total; i++)
    g_assert_cmpint (item_record_get_integer (get_listed (f, i - 1), "price", 0), >=,
                     item_record_get_integer (get_listed (f, i), "price", 0));

  choose_in_menu (f, "Name", NULL);
  g_assert_cmpstr (get_listed (f, 0)->id, ==, "ITEM_WILLOW_ROD");
  choose_in_menu (f, "Default Order", NULL);
  g_assert_cmpstr (get_listed (f, 0)->id, ==, "ITEM_NONE");
}

static void
test_headings (Fixture *f, gconstpointer sample)
{
  GtkWidget *list = window_test_find (f->sidebar, GTK_TYPE_LIST_VIEW, NULL);

  window_test_find (list, GTK_TYPE_LABEL, get_listed (f, 0)->heading);
  g_assert_cmpfloat (
    gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list))), ==, 0);

  choose_in_menu (f, "Name", NULL);
  g_assert_null (window_test_lookup (list, GTK_TYPE_LABEL, get_listed (f, 0)->heading));
}

/* The new name sorts where the old one did, so no row moves. */
static void
test_renamed_heading (Fixture *f, gconstpointer sample)
{
  GtkWidget *list = window_test_find (f->sidebar, GTK_TYPE_LIST_VIEW, NULL);
  const char *const dealers[] = { "Npc_Abbot", "Npc_Actor" };

  for (gsize i = 0; i < G_N_ELEMENTS (dealers); i++)
    {
      g_autoptr (ItemEdit) edit =
        item_edit_new (itemsmith_workspace_get_project (f->workspace), "Edit");

      g_assert_true (
        test_assign (edit, "MainField_Obj_ReedArrow_1004", "Dealer", dealers[i], NULL));
      g_assert_true (itemsmith_workspace_commit (f->workspace, edit));
      window_test_settle ();
      g_assert_cmpstr (get_listed (f, 0)->heading, ==, dealers[i]);
      itemsmith_workspace_show_item (f->workspace, get_listed (f, 0)->id, NULL);
      window_test_find (list, GTK_TYPE_LABEL, dealers[i]);
    }
}

static void
test_duplicate (Fixture *f, gconstpointer sample)
{
  GtkWidget *dialog;

  window_test_click_at (window_test_find (f->sidebar, GTK_TYPE_INSCRIPTION, "sword"), 5, 5,
                        GDK_BUTTON_SECONDARY);
  window_test_click (window_test_find (f->sidebar, GTK_TYPE_LABEL, "Duplicate…"));
  dialog = window_test_find (f->window, ADW_TYPE_DIALOG, "Add Item");
  window_test_assert_named (dialog);

  window_test_type ("sling");
  g_assert_false (gtk_widget_is_sensitive (window_test_find (dialog, GTK_TYPE_BUTTON, "Add")));
  window_test_type ("_two");
  window_test_screenshot (f->window, "duplicate");
  window_test_keys ("Return");
  window_test_wait (g_str_equal (get_current_id (f), "sling_two"));
  g_assert_cmpuint (item_get_record (itemsmith_workspace_get_item (f->workspace))->n_variants, ==,
                    3);

  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "undo_button"));
  g_assert_cmpstr (get_current_id (f), !=, "sling_two");
}

static void
test_narrow (Fixture *f, gconstpointer sample)
{
  window_test_resize (f->window, 360, 720);
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "List of Items"));
  window_test_screenshot (f->window, "narrow-list");

  window_test_click (window_test_find (f->sidebar, GTK_TYPE_INSCRIPTION, "ITEM_SUN_TONIC"));
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_SUN_TONIC");
  g_assert_false (gtk_widget_get_mapped (f->sidebar));

  window_test_keys ("ctrl+f");
  window_test_type ("reed");
  window_test_keys ("Return");
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_REED_BALL");
  g_assert_false (gtk_widget_get_mapped (f->sidebar));
}

static void
test_best_match (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (f->workspace), "Edit");

  g_assert_true (test_assign (edit, "ITEM_COMET_BALL", "description", "Like a war drum", NULL));
  g_assert_true (itemsmith_workspace_commit (f->workspace, edit));

  window_test_type ("war drum");
  g_assert_cmpuint (g_list_model_get_n_items (f->listed), ==, 2);
  g_assert_cmpstr (get_listed (f, 0)->id, ==, "ITEM_WAR_DRUM");

  /* An order of the user's own stays, and Enter still finds the best. */
  choose_in_menu (f, "Name", NULL);
  g_assert_cmpstr (get_listed (f, 0)->id, ==, "ITEM_COMET_BALL");
  window_test_keys ("ctrl+f Return");
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_WAR_DRUM");
}

static void
test_reopening (Fixture *f, gconstpointer sample)
{
  g_autofree char *path = item_project_dup_path (itemsmith_workspace_get_project (f->workspace));

  g_assert_cmpstr (get_current_id (f), ==, "ITEM_REED_BALL");
  itemsmith_workspace_show_item (f->workspace, "ITEM_WILLOW_ROD", NULL);
  window_test_resize (f->window, 360, 720);
  gtk_window_close (f->window);

  f->workspace = window_test_open (path);
  f->window = itemsmith_workspace_get_window (f->workspace);
  g_assert_cmpstr (get_current_id (f), ==, "ITEM_WILLOW_ROD");
  window_test_screenshot (f->window, "narrow-start");
  window_test_assert_rows (
    window_test_find (window_test_find (f->window, ITEMSMITH_TYPE_SIDEBAR, NULL),
                      GTK_TYPE_LIST_VIEW, NULL),
    "Willow Rod");
}

static void
test_new_row (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (f->workspace), "Add");
  g_autofree char *id = item_edit_add (edit, "zither", NULL, NULL);

  window_test_resize (f->window, 1000, 360);
  g_assert_true (itemsmith_workspace_commit (f->workspace, edit));
  itemsmith_workspace_show_item (f->workspace, id, NULL);
  window_test_assert_rows (window_test_find (f->sidebar, GTK_TYPE_LIST_VIEW, NULL), id);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add ("/list/search", Fixture, "platinum", set_up, test_search, tear_down);
  g_test_add ("/list/filter", Fixture, "platinum", set_up, test_filter, tear_down);
  g_test_add ("/list/sort", Fixture, "platinum", set_up, test_sort, tear_down);
  g_test_add ("/list/headings", Fixture, "botw", set_up, test_headings, tear_down);
  g_test_add ("/list/renamed-heading", Fixture, "botw", set_up, test_renamed_heading, tear_down);
  g_test_add ("/list/duplicate", Fixture, "solarus-0.9", set_up, test_duplicate, tear_down);
  g_test_add ("/list/narrow", Fixture, "platinum", set_up, test_narrow, tear_down);
  g_test_add ("/list/best-match", Fixture, "platinum", set_up, test_best_match, tear_down);
  g_test_add ("/list/reopening", Fixture, "platinum", set_up, test_reopening, tear_down);
  g_test_add ("/list/new-row", Fixture, "solarus", set_up, test_new_row, tear_down);

  return window_test_run ();
}
