/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/itemsmith-item-row.h"
#include "app/fields/itemsmith-picker.h"
#include "app/features/uses/itemsmith-use-row.h"
#include "app/features/shops/itemsmith-shop-row.h"
#include "games/platinum/uses/platinum-hidden.h"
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
  f->folder = test_copy_sample (data != NULL ? data : "platinum");
  f->workspace = window_test_open (f->folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  window_test_resize (f->window, 1280, 800);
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

#define wait_for_stock(f, part) window_test_wait (file_has (f, "include/data/mart_items.h", part))

static GtkWidget *
find_around (gpointer root, GType type, const char *label)
{
  return gtk_widget_get_ancestor (window_test_find (root, GTK_TYPE_LABEL, label), type);
}

static GtkWidget *
find_row (Fixture *f, const char *title)
{
  return find_around (f->view, ITEMSMITH_TYPE_SHOP_ROW, title);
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
  g_assert_cmpstr (
    gtk_editable_get_text (window_test_find (find_row (f, "War Drum"), GTK_TYPE_SPIN_BUTTON, NULL)),
    ==, "600");

  gtk_widget_grab_focus (find_row (f, "War Drum"));
  window_test_keys ("alt+Up alt+Up");
  wait_for_stock (f, "{\n    ITEM_WAR_DRUM,\n    ITEM_KITE_MAIL,\n");
  window_test_keys ("Delete");
  wait_for_stock (
    f,
    "{\n    ITEM_KITE_MAIL,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n    SHOP_ITEM_END");
  g_assert_true (gtk_widget_is_focus (find_row (f, "Kite Mail")));

  window_test_click (window_test_find (f->view, ITEMSMITH_TYPE_PICKER, "add_picker"));
  window_test_type ("amber");
  window_test_keys ("Return");
  wait_for_stock (f, "    ITEM_AMBER_LUMP,\n    SHOP_ITEM_END");
  window_test_keys ("ctrl+a");
  window_test_type ("125");
  window_test_assert_value (f->workspace, "ITEM_AMBER_LUMP", "price", "125");
  window_test_screenshot (f->window, "shops-shop");

  window_test_keys ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false (item_store_get_unsaved (itemsmith_workspace_get_store (f->workspace)));
}

static gboolean
is_in_view (GtkWidget *row)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, viewport, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (viewport) + 1;
}

static void
test_new_row_in_view (Fixture *f, gconstpointer data)
{
  window_test_resize (f->window, 1280, 360);
  window_test_click (window_test_find (f->view, ITEMSMITH_TYPE_PICKER, "add_picker"));
  window_test_type ("amber");
  window_test_keys ("Return");
  wait_for_stock (f, "{ ITEM_AMBER_LUMP,");
  window_test_wait (is_in_view (find_row (f, "Amber Lump")));
}

static void
test_tiers (Fixture *f, gconstpointer data)
{
  window_test_assert_named (f->view);
  window_test_screenshot (f->window, "shops-common");

  window_test_click (window_test_find (find_row (f, "Dew Tonic"), ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("8");
  window_test_keys ("Return");
  wait_for_stock (f, "{ ITEM_DEW_TONIC, 0x6 }");

  window_test_keys ("ctrl+r");
  window_test_wait (window_test_shows (f->window, "Dew Tonic at "));
  g_assert_false (window_test_shows (f->window, "Changed file"));
  window_test_screenshot (f->window, "shops-review");
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "revert_button"));
  g_assert_false (item_store_get_unsaved (itemsmith_workspace_get_store (f->workspace)));
  window_test_answer (f->workspace, "Close");

  window_test_resize (f->window, 360, 640);
  window_test_find (f->view, ITEMSMITH_TYPE_PICKER, "picker");
  window_test_screenshot (f->window, "shops-narrow");
}

static void
test_drag (Fixture *f, gconstpointer data)
{
  window_test_drag (find_row (f, "Sun Tonic"), 80, 20, find_row (f, "Reed Ball"), 80, 6);
  wait_for_stock (f, "{\n    { ITEM_SUN_TONIC, 0x3 },\n    { ITEM_REED_BALL, 0x1 },");

  choose (f, "Harbor Mart");
  window_test_drag (find_around (f->window, ITEMSMITH_TYPE_ITEM_ROW, "Comet Ball"), 80, 20,
                    find_row (f, "Kite Mail"), 80, 38);
  wait_for_stock (f, "ITEM_KITE_MAIL,\n    ITEM_COMET_BALL,\n");
}

static void
test_find (Fixture *f, gconstpointer data)
{
  window_test_keys ("ctrl+f");
  window_test_type ("harbor");
  window_test_keys ("Return");
  g_assert_true (window_test_shows (f->view, "HarborMartSpecialties"));
}

static void
test_goods_on_offer (Fixture *f, gconstpointer data)
{
  GtkPopover *popover;

  window_test_click (window_test_find (f->view, ITEMSMITH_TYPE_PICKER, "add_picker"));
  popover = window_test_find (f->view, GTK_TYPE_POPOVER, NULL);
  g_assert_true (window_test_has_in_view (popover, "ITEM_REED_BALL"));
  g_assert_false (window_test_has_in_view (popover, "ITEM_NONE"));
  window_test_keys ("Escape");
}

/* The view itself has the focus, and the dialog cannot give it back. */
static void
test_enter_after_dialog (Fixture *f, gconstpointer data)
{
  itemsmith_shop_row_focus_price (ITEMSMITH_SHOP_ROW (find_row (f, "Dew Tonic")));
  window_test_keys ("ctrl+a 9 alt+3 ctrl+r");
  window_test_answer (f->workspace, "Close");
  window_test_keys ("alt+5 Return");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "price", "9");
}

static void
test_variant (Fixture *f, gconstpointer data)
{
  window_test_keys ("ctrl+f");
  window_test_type ("market");
  window_test_keys ("Return");
  g_assert_true (window_test_shows (f->view, "seeds · Variant 2"));
  g_assert_false (window_test_shows (f->view, "Variant 1"));
}

static void
test_solarus (Fixture *f, gconstpointer data)
{
  GtkWidget *row = window_test_find (f->view, ITEMSMITH_TYPE_SHOP_ROW, NULL);

  window_test_click (window_test_find (row, GTK_TYPE_TOGGLE_BUTTON, "Details"));
  window_test_assert_named (f->view);
  window_test_screenshot (f->window, "shops-solarus");

  itemsmith_shop_row_focus_price (ITEMSMITH_SHOP_ROW (row));
  window_test_keys ("ctrl+a");
  window_test_type ("77");
  window_test_save (f->workspace);
  test_assert_file_has (f->folder, "data/maps/grotto.dat", "price = 77,");
}

static void
test_hidden (Fixture *f, gconstpointer data)
{
  GtkWidget *row;

  f->view = itemsmith_workspace_show_view (f->workspace, "places");
  window_test_find (f->view, GTK_TYPE_LABEL, "Cliff Path · Dew Tonic");
  gtk_drop_down_set_selected (window_test_find (f->view, GTK_TYPE_DROP_DOWN, NULL), 1);
  row = find_around (f->view, ITEMSMITH_TYPE_USE_ROW, "Cove · Tide Stone");
  window_test_click (window_test_find (row, GTK_TYPE_MENU_BUTTON, "Edit Details"));
  window_test_keys ("Up Up Up Tab Up");
  window_test_wait (file_has (f, PLATINUM_HIDDEN_PATH, "(ITEM_TIDE_STONE, 4, 1, "));
  window_test_screenshot (f->window, "shops-hidden");
  window_test_keys ("Escape");

  window_test_click (window_test_find (f->view, GTK_TYPE_SEARCH_ENTRY, NULL));
  window_test_type ("beach");
  window_test_wait (!window_test_shows (f->view, "Cove"));
  g_assert_true (window_test_shows (f->view, "Beach · Amber Lump"));
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  g_test_add ("/shops/keyboard", Fixture, NULL, set_up, test_keyboard, tear_down);
  g_test_add ("/shops/new-row-in-view", Fixture, NULL, set_up, test_new_row_in_view, tear_down);
  g_test_add ("/shops/tiers", Fixture, NULL, set_up, test_tiers, tear_down);
  g_test_add ("/shops/drag", Fixture, NULL, set_up, test_drag, tear_down);
  g_test_add ("/shops/find", Fixture, NULL, set_up, test_find, tear_down);
  g_test_add ("/shops/goods-on-offer", Fixture, NULL, set_up, test_goods_on_offer, tear_down);
  g_test_add ("/shops/enter-after-dialog", Fixture, NULL, set_up, test_enter_after_dialog,
              tear_down);
  g_test_add ("/shops/variant", Fixture, "solarus", set_up, test_variant, tear_down);
  g_test_add ("/shops/solarus", Fixture, "solarus", set_up, test_solarus, tear_down);
  g_test_add ("/shops/hidden", Fixture, NULL, set_up, test_hidden, tear_down);
  return window_test_run ();
}
