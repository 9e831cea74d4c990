/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-botw-shops"

#include "config.h"

#include "app/window-test.h"

#include "app/features/shops/itemsmith-shop-row.h"
#include "app/features/shops/itemsmith-shops-view.h"
#include "app/fields/itemsmith-picker.h"
#include "app/games/botw/itemsmith-botw-dealer.h"
#include "app/games/botw/itemsmith-botw-grid.h"
#include "app/shell/itemsmith-settings.h"
#include "support/test-mods.h"

#define CAKE "Npc_Baker_Item_OatCake"

typedef struct
{
  char *game;
  char *mod;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->game = test_copy_sample ("botw-game");
  f->mod = test_copy_sample ("botw");
  g_settings_set (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay",
                  (const char *[]){ f->game, NULL });
  f->workspace = window_test_open (f->mod);
  f->window = itemsmith_workspace_get_window (f->workspace);
  window_test_resize (f->window, 1100, 800);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_settings_reset (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS);
  g_free (f->game);
  g_free (f->mod);
}

static ItemProject *
get_project (Fixture *f)
{
  return itemsmith_workspace_get_project (f->workspace);
}

static gboolean
has_entry (Fixture *f, const char *flag)
{
  return item_project_find (get_project (f), flag, NULL) != NULL;
}

static void
assert_areas (Fixture *f, const char *flag, const char *expected)
{
  test_shop_assert_areas (botw_project_get_shop (BOTW_PROJECT (get_project (f))), flag, expected);
}

static gint64
get_last_price (Fixture *f, const char *shop)
{
  const GPtrArray *rows = item_project_find_shop (get_project (f), shop, NULL)->rows;

  return item_record_get_integer (rows->pdata[rows->len - 1], ITEM_SHOP_PRICE, -1);
}

static GtkWidget *
open_dealer (Fixture *f, const char *name)
{
  window_test_open_shop (f->workspace, name);
  window_test_settle ();

  return window_test_find (f->window, ITEMSMITH_TYPE_BOTW_DEALER, NULL);
}

static void
add_goods (Fixture *f, const char *name, const char *flag)
{
  window_test_click (window_test_find (f->window, ITEMSMITH_TYPE_PICKER, "add_picker"));
  window_test_type (name);
  window_test_keys ("Return");
  window_test_wait (has_entry (f, flag));
  window_test_settle ();
}

/* Wren is two actors with three tables. */
static void
test_sell_by_name (Fixture *f, gconstpointer data)
{
  open_dealer (f, "Wren");
  add_goods (f, "Meadow", "Npc_Carter_Item_Tea");
  window_test_keys ("ctrl+a");
  window_test_type ("25");
  window_test_wait (get_last_price (f, "Npc_Pedlar/Rain") == 25);
  g_assert_cmpint (get_last_price (f, "Npc_Pedlar/Normal"), ==, 25);
  g_assert_cmpint (get_last_price (f, "Npc_Carter/Normal"), ==, 25);
  window_test_screenshot (f->window, "botw-shops-together");

  /* Before the price, the unit would seem to belong to the stock. */
  g_assert_null (
    gtk_widget_get_next_sibling (window_test_find (f->window, GTK_TYPE_LABEL, "rupees")));

  window_test_save (f->workspace);
  test_assert_value (f->mod, "Npc_Pedlar_Item_Tea", BOTW_AREAS, "null");

  /* The review shows the price that was typed, and not its adjustment. */
  window_test_keys ("ctrl+a");
  window_test_type ("31");
  window_test_wait (get_last_price (f, "Npc_Pedlar/Rain") == 31);
  window_test_keys ("ctrl+r");
  window_test_wait (window_test_shows (f->window, "Price: 25 rupees → 31 rupees"));
  window_test_answer (f->workspace, "Close");
  window_test_save (f->workspace);
}

static void
test_revert_row (Fixture *f, gconstpointer data)
{
  ItemStore *store = itemsmith_workspace_get_store (f->workspace);
  GtkWidget *change;

  open_dealer (f, "Odile");
  add_goods (f, "Sun-Dried", "Npc_Baker_Item_Fig");
  window_test_xdotool ("mousemove 120 700");
  window_test_screenshot (f->window, "botw-shops");

  window_test_keys ("ctrl+r");
  window_test_wait (window_test_shows (f->window, "Sun-Dried Fig at Odile"));
  window_test_screenshot (f->window, "botw-shops-review");
  change =
    gtk_widget_get_ancestor (window_test_find (f->window, GTK_TYPE_LABEL, "Sun-Dried Fig at Odile"),
                             g_type_from_name ("ItemsmithChangeRow"));
  window_test_click (window_test_find (change, GTK_TYPE_BUTTON, "revert_button"));
  window_test_wait (!item_store_get_unsaved (store));
  g_assert_false (has_entry (f, "Npc_Baker_Item_Fig"));
  window_test_answer (f->workspace, "Close");
}

static void
test_restocking (Fixture *f, gconstpointer data)
{
  GtkWidget *dealer = open_dealer (f, "Odile");
  ItemsmithBotwGrid *grid = window_test_find (dealer, ITEMSMITH_TYPE_BOTW_GRID, NULL);
  AdwSwitchRow *always = window_test_find (dealer, ADW_TYPE_SWITCH_ROW, NULL);

  window_test_click (itemsmith_botw_grid_get_cell (grid, (BotwCell){ 7, 6 }));
  assert_areas (f, CAKE, "H-7, I-7");
  window_test_assert_named (dealer);
  window_test_screenshot (f->window, "botw-shops-cells");

  window_test_click (always);
  window_test_wait (!has_entry (f, CAKE));
  window_test_settle ();
  g_assert_true (adw_switch_row_get_active (always));
  g_assert_false (gtk_widget_is_sensitive (GTK_WIDGET (grid)));
  window_test_screenshot (f->window, "botw-shops-always");

  /* A second click this soon would be taken for a double click. */
  gtk_widget_grab_focus (GTK_WIDGET (always));
  window_test_keys ("space");
  window_test_wait (has_entry (f, CAKE));
  assert_areas (f, CAKE, "I-7");

  window_test_keys ("ctrl+z");
  g_assert_true (adw_switch_row_get_active (always));
}

static void
test_review_entry (Fixture *f, gconstpointer data)
{
  window_test_click (window_test_find (open_dealer (f, "Odile"), ADW_TYPE_SWITCH_ROW, NULL));
  window_test_wait (!has_entry (f, CAKE));

  window_test_keys ("ctrl+r");
  window_test_wait (window_test_shows (f->window, "Honey Loaf · Odile"));
  g_assert_true (window_test_shows (f->window, "Restock entry: Removed"));
  window_test_screenshot (f->window, "botw-review-entry");
  window_test_answer (f->workspace, "Close");
}

static void
test_display (Fixture *f, gconstpointer data)
{
  GtkWidget *dealer = open_dealer (f, "Quill");

  window_test_find (dealer, ADW_TYPE_ACTION_ROW, "Heron Cloak");
  g_assert_true (window_test_shows (dealer, "200"));
  g_assert_null (window_test_lookup (dealer, ADW_TYPE_SWITCH_ROW, NULL));
  g_assert_false (window_test_shows (f->window, "Nothing is on sale"));
  window_test_screenshot (f->window, "botw-shops-display");

  window_test_resize (f->window, 360, 700);
  open_dealer (f, "Odile");
  window_test_screenshot (f->window, "botw-shops-narrow");
}

static void
pick (GtkWidget *dialog, const char *label, const char *text)
{
  GtkWidget *row = gtk_widget_get_ancestor (window_test_find (dialog, GTK_TYPE_LABEL, label),
                                            GTK_TYPE_LIST_BOX_ROW);

  window_test_click (window_test_find (row, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type (text);
  window_test_keys ("Return");
}

static void
test_add_entry (Fixture *f, gconstpointer data)
{
  GtkWidget *dialog;

  g_object_set (f->workspace, "search", "odile cake", NULL);
  window_test_wait (g_list_model_get_n_items (
                      G_LIST_MODEL (itemsmith_workspace_get_selection (f->workspace))) == 1);
  g_object_set (f->workspace, "search", "", NULL);
  window_test_screenshot (f->window, "botw-entries");

  window_test_keys ("ctrl+n");
  dialog = window_test_find (f->window, ADW_TYPE_DIALOG, NULL);
  pick (dialog, "Dealer", "Odile");
  pick (dialog, "Item", "Rye");
  window_test_wait (window_test_shows (dialog, "already belongs"));

  pick (dialog, "Item", "Scone");
  window_test_wait (window_test_shows (dialog, "Bootup.pack"));
  window_test_screenshot (f->window, "botw-add");
  window_test_answer (f->workspace, "Add");
  assert_areas (f, "Npc_Baker_Item_Scone", "I-7");
}

static void
test_no_game (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  ItemsmithWorkspace *workspace = window_test_open (mod);
  GtkWidget *view = itemsmith_workspace_show_view (workspace, ITEMSMITH_SHOPS_VIEW_NAME);

  window_test_wait (window_test_shows (view, "Choose Game Folders"));
  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/botw-shops/no-game", test_no_game);
  g_test_add ("/botw-shops/sell-by-name", Fixture, NULL, set_up, test_sell_by_name, tear_down);
  g_test_add ("/botw-shops/revert-row", Fixture, NULL, set_up, test_revert_row, tear_down);
  g_test_add ("/botw-shops/restocking", Fixture, NULL, set_up, test_restocking, tear_down);
  g_test_add ("/botw-shops/review-entry", Fixture, NULL, set_up, test_review_entry, tear_down);
  g_test_add ("/botw-shops/display", Fixture, NULL, set_up, test_display, tear_down);
  g_test_add ("/botw-shops/add-entry", Fixture, NULL, set_up, test_add_entry, tear_down);

  return window_test_run ();
}
