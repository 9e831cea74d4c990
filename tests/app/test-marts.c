/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/itemsmith-item-row.h"
#include "app/fields/itemsmith-picker.h"
#include "app/features/uses/itemsmith-use-row.h"
#include "app/games/platinum/itemsmith-mart-group.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/shops/platinum-marts.h"
#include "app/window-test.h"

typedef struct
{
  char *folder;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  GtkWidget *view;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = test_copy_sample ("platinum");
  f->workspace = window_test_open (f->folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  window_test_resize (f->window, 1200, 860);
  f->view = itemsmith_workspace_show_view (f->workspace, "shops");
  window_test_settle ();
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_free (f->folder);
}

static gboolean
file_has (Fixture *f, const char *path, const char *part)
{
  g_autoptr (GBytes) text = item_files_read (
    item_project_get_files (itemsmith_workspace_get_project (f->workspace)), path, NULL);

  return g_strstr_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text), part) !=
         NULL;
}

#define wait_for_stock(f, part) window_test_wait (file_has (f, PLATINUM_MARTS_PATH, part))

static GtkWidget *
find_around (gpointer root, GType type, const char *label)
{
  return gtk_widget_get_ancestor (window_test_find (root, GTK_TYPE_LABEL, label), type);
}

static GtkWidget *
find_row (Fixture *f, const char *title)
{
  return find_around (f->view, ITEMSMITH_TYPE_MART_ROW, title);
}

static void
choose (Fixture *f, const char *title)
{
  window_test_click (window_test_find (f->view, GTK_TYPE_LABEL, title));
}

static void
test_keyboard (Fixture *f, gconstpointer data)
{
  choose (f, "Harbor Mart");
  g_assert_true (window_test_shows (find_row (f, "War Drum"), "600"));

  gtk_widget_grab_focus (find_row (f, "War Drum"));
  window_test_keys ("alt+Up alt+Up");
  wait_for_stock (f, "{\n    ITEM_WAR_DRUM,\n    ITEM_KITE_MAIL,\n");
  window_test_keys ("Delete");
  wait_for_stock (
    f,
    "{\n    ITEM_KITE_MAIL,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n    SHOP_ITEM_END");
  g_assert_true (gtk_widget_is_focus (find_row (f, "Kite Mail")));

  window_test_keys ("shift+Tab space");
  window_test_type ("amber");
  window_test_keys ("Return");
  wait_for_stock (f, "    ITEM_AMBER_LUMP,\n    SHOP_ITEM_END");
  window_test_screenshot (f->window, "marts-shop");

  window_test_keys ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false (item_store_get_unsaved (itemsmith_workspace_get_store (f->workspace)));
}

static void
test_tiers (Fixture *f, gconstpointer data)
{
  window_test_assert_named (f->view);
  window_test_screenshot (f->window, "marts-common");

  gtk_widget_grab_focus (find_row (f, "Dew Tonic"));
  window_test_keys ("alt+Down");
  wait_for_stock (f, "{ ITEM_DEW_TONIC, 0x2 }");

  window_test_click (window_test_find (find_row (f, "Dew Tonic"), GTK_TYPE_MENU_BUTTON, NULL));
  window_test_click (window_test_find (f->view, GTK_TYPE_LABEL, "Sell from 8 Badges"));
  wait_for_stock (f, "{ ITEM_DEW_TONIC, 0x6 }");

  choose (f, "Shop Order");
  gtk_widget_grab_focus (find_row (f, "Dew Tonic"));
  window_test_keys ("alt+Up");
  wait_for_stock (f, "{ ITEM_DEW_TONIC, 0x6 },\n    { ITEM_COMET_BALL, 0x4 },");

  window_test_resize (f->window, 360, 640);
  window_test_find (f->view, ADW_TYPE_COMBO_ROW, "Shop");
  window_test_screenshot (f->window, "marts-narrow");
}

static void
test_drag (Fixture *f, gconstpointer data)
{
  GtkWidget *page;

  window_test_drag (find_row (f, "Sun Tonic"), 80, 20, find_row (f, "Reed Ball"), 80, 6);
  wait_for_stock (f, "{\n    { ITEM_SUN_TONIC, 0x1 },\n    { ITEM_REED_BALL, 0x1 },");

  choose (f, "Harbor Mart");
  window_test_drag (find_around (f->window, ITEMSMITH_TYPE_ITEM_ROW, "Comet Ball"), 80, 20,
                    find_row (f, "Kite Mail"), 80, 38);
  wait_for_stock (f, "ITEM_KITE_MAIL,\n    ITEM_COMET_BALL,\n");

  page = gtk_widget_get_ancestor (find_row (f, "Kite Mail"), GTK_TYPE_OVERLAY);
  window_test_drag (find_row (f, "War Drum"), 80, 20, page, gtk_widget_get_width (page) / 2.,
                    gtk_widget_get_height (page) - 40);
  wait_for_stock (f, "cove.\n    SHOP_ITEM_END");
  window_test_wait (!window_test_shows (f->view, "Drop Here"));
}

static void
test_hidden (Fixture *f, gconstpointer data)
{
  GtkWidget *row;

  choose (f, "Hidden Items");
  row = find_around (f->view, ITEMSMITH_TYPE_USE_ROW, "Tide Stone · Cove");
  window_test_click (window_test_find (row, GTK_TYPE_MENU_BUTTON, "Edit Details"));
  window_test_keys ("Up Up Up Tab Up");
  window_test_wait (file_has (f, PLATINUM_HIDDEN_PATH, "(ITEM_TIDE_STONE, 4, 1, "));
  window_test_screenshot (f->window, "marts-hidden");
  window_test_keys ("Escape");

  window_test_click (window_test_find (f->view, GTK_TYPE_SEARCH_ENTRY, NULL));
  window_test_type ("beach");
  window_test_wait (!window_test_shows (f->view, "Cove"));
  g_assert_true (window_test_shows (f->view, "Amber Lump · Beach"));
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  g_test_add ("/marts/keyboard", Fixture, NULL, set_up, test_keyboard, tear_down);
  g_test_add ("/marts/tiers", Fixture, NULL, set_up, test_tiers, tear_down);
  g_test_add ("/marts/drag", Fixture, NULL, set_up, test_drag, tear_down);
  g_test_add ("/marts/hidden", Fixture, NULL, set_up, test_hidden, tear_down);
  return window_test_run ();
}
