/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-botw-mods"

#include "config.h"

#include "app/games/botw/itemsmith-botw-paths.h"
#include "app/games/botw/itemsmith-botw-review.h"
#include "app/fields/itemsmith-picker.h"
#include "app/features/shops/itemsmith-shops-view.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-workspace-private.h"
#include "app/features/review/itemsmith-change-row.h"
#include "games/botw/botw-test.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/shops/botw-sell.h"
#include "model/disk/item-save.h"
#include "support/test-mods.h"
#include "app/window-test.h"

#define ROPE "Npc_Carter_Obj_Rope"
#define NAILS "Npc_Smith_Obj_IronNails"
#define LOAF "Npc_Baker_Item_HoneyLoaf"

typedef struct
{
  char *mod;
  char *game;
  BotwShop *shop;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->mod = test_copy_sample ("botw");
  f->game = test_copy_sample ("botw-game");
  f->shop = test_mod_read_shop (f->mod);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  botw_shop_free (f->shop);
  g_free (f->mod);
  g_free (f->game);
}

static void
write_shop (const char *path, const BotwShop *shop)
{
  g_autoptr (BotwProject) project = test_mod_open (path);
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);

  g_assert_true (botw_project_write_shop (project, edit, shop, NULL));
  g_assert_true (item_edit_save (edit, NULL));
}

/* Opens the mod with the fixture's shop data. */
static void
open_mod (Fixture *f)
{
  write_shop (f->mod, f->shop);
  f->workspace = window_test_open (f->mod);
  f->store = itemsmith_workspace_get_store (f->workspace);
  f->window = itemsmith_workspace_get_window (f->workspace);
}

static const BotwShop *
get_shop (Fixture *f)
{
  return botw_project_get_shop (BOTW_PROJECT (item_store_get_project (f->store)));
}

static AdwDialog *
find_dialog (Fixture *f, const char *title)
{
  return window_test_find (f->window, ADW_TYPE_DIALOG, title);
}

static AdwDialog *
start_tool (Fixture *f, const char *action, const char *title)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (f->window), action, NULL));

  return find_dialog (f, title);
}

static void
press (gpointer root, const char *label)
{
  window_test_click (window_test_find (root, GTK_TYPE_BUTTON, label));
}

static void
choose (AdwDialog *dialog, const char *row, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  window_test_click (window_test_find (dialog, ADW_TYPE_BUTTON_ROW, row));
  window_test_choose (path);
  window_test_find (dialog, ADW_TYPE_ACTION_ROW, name);
}

static void
save (Fixture *f)
{
  window_test_wait (
    adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (f->window)) == NULL);
  press (f->window, "Save");
  window_test_wait (!item_store_get_unsaved (f->store) && !item_store_get_saving (f->store));
}

/* The sample is read too quickly for a pointer to reach the Cancel button. */
static void
cancel_job (Fixture *f)
{
  if (itemsmith_workspace_get_job (f->workspace) != NULL)
    item_job_cancel (itemsmith_workspace_get_job (f->workspace));
}

static void
test_regenerate (Fixture *f, gconstpointer data)
{
  g_autoptr (BotwShop) saved = NULL;
  AdwDialog *dialog;
  GtkWidget *row;
  gulong handler;

  test_shop_put (f->shop, ROPE, "Npc_Carter", "Obj_Rope", "A1");
  test_shop_put (f->shop, NAILS, "Npc_Smith", "Obj_IronNails", "B2");
  test_shop_put (f->shop, "Npc_Ghost_Obj_Rope", "Npc_Ghost", "Obj_Rope", "C3");
  test_shop_remove (f->shop, LOAF);
  open_mod (f);

  dialog = start_tool (f, "win.regenerate", "Game");
  g_assert_false (gtk_widget_get_sensitive (window_test_find (dialog, GTK_TYPE_BUTTON, "Done")));
  choose (dialog, "Add Folder…", f->game);
  window_test_assert_named (dialog);
  press (dialog, "Done");
  f->workspace = window_test_wait_open (f->window);
  f->store = itemsmith_workspace_get_store (f->workspace);

  handler = g_signal_connect_swapped (f->workspace, "notify::job", G_CALLBACK (cancel_job), f);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (f->window), "win.regenerate", NULL));
  window_test_wait (itemsmith_workspace_get_job (f->workspace) == NULL &&
                    window_test_lookup (f->window, ADW_TYPE_DIALOG, NULL) == NULL);
  g_signal_handler_disconnect (f->workspace, handler);
  g_assert_false (item_store_get_unsaved (f->store));

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (f->window), "win.regenerate", NULL));
  row = gtk_widget_get_ancestor (window_test_find (f->window, ITEMSMITH_TYPE_CHANGE_ROW, NULL),
                                 ADW_TYPE_DIALOG);
  dialog = ADW_DIALOG (row);
  row = gtk_widget_get_ancestor (window_test_find (dialog, GTK_TYPE_LABEL, ROPE),
                                 ITEMSMITH_TYPE_CHANGE_ROW);
  window_test_click (window_test_find (row, GTK_TYPE_CHECK_BUTTON, NULL));
  window_test_screenshot (f->window, "botw-review");
  press (dialog, "Apply");
  save (f);

  saved = test_mod_read_shop (f->mod);
  test_shop_assert_areas (saved, ROPE, "A-1");
  test_shop_assert_areas (saved, NAILS, "G-2");
  test_shop_assert_areas (saved, LOAF, "I-7");
  test_shop_assert_areas (saved, "Npc_Ghost_Obj_Rope", "C-3");
}

static void
test_merge (Fixture *f, gconstpointer data)
{
  g_autofree char *base_folder = test_copy_sample ("botw");
  g_autofree char *base = g_build_filename (base_folder, TEST_MOD_PACK, NULL);
  g_autofree char *other = test_copy_sample ("botw");
  g_autoptr (BotwShop) theirs = botw_shop_copy (f->shop);
  AdwDialog *dialog;

  test_shop_put (theirs, ROPE, "Npc_Carter", "Obj_Rope", NULL);
  test_shop_put (theirs, NAILS, "Npc_Smith", "Obj_IronNails", "G2 J8");
  write_shop (other, theirs);
  test_shop_put (f->shop, ROPE, "Npc_Carter", "Obj_Rope", "A1");
  test_shop_put (f->shop, NAILS, "Npc_Smith", "Obj_IronNails", "A1 G2");
  open_mod (f);

  dialog = start_tool (f, "win.merge-mods", "Merge Mods");
  choose (dialog, "Choose File…", base);
  choose (dialog, "Add Folder…", other);
  window_test_screenshot (f->window, "botw-merge");
  press (dialog, "Merge");

  dialog = find_dialog (f, "1 Conflict");
  window_test_click (window_test_find (dialog, ADW_TYPE_ACTION_ROW, "Follows the dealer"));
  window_test_assert_named (dialog);
  window_test_screenshot (f->window, "botw-conflict");
  press (dialog, "Continue");
  window_test_wait (item_store_get_unsaved (f->store));

  test_shop_assert_areas (get_shop (f), ROPE, "follows");
  test_shop_assert_areas (get_shop (f), NAILS, "A-1, G-2, J-8");
}

static gboolean
has_entry (Fixture *f, const char *name)
{
  return item_project_find (item_store_get_project (f->store), name, NULL) != NULL;
}

/* The open mod's own change is not saved yet. */
static void
test_merge_goods (Fixture *f, gconstpointer data)
{
  g_autofree char *other = test_copy_sample ("botw");
  g_autofree char *rows = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  AdwDialog *dialog;

  g_free (test_cli (0, "sell", other, "Odile", "Item_Tea", "--game", f->game, NULL));
  g_free (
    test_cli (0, "sell", other, "Odile", "Item_Fig", "--price", "99", "--game", f->game, NULL));
  g_settings_set (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay",
                  (const char *[]){ f->game, NULL });
  open_mod (f);

  edit = item_edit_new (item_store_get_project (f->store), "Sell");
  g_assert_true (botw_sell (edit, &(BotwSell){ "Odile", "Item_Fig" }, NULL));
  g_assert_true (botw_sell (edit, &(BotwSell){ "Odile", "Item_Scone" }, NULL));
  g_assert_true (item_store_commit (f->store, edit, NULL));

  dialog = start_tool (f, "win.merge-mods", "Merge Mods");
  choose (dialog, "Add Folder…", other);
  press (dialog, "Merge");
  dialog = find_dialog (f, "1 Conflict");
  window_test_click (window_test_find (dialog, GTK_TYPE_LABEL, "This project"));
  window_test_screenshot (f->window, "botw-row-conflict");
  press (dialog, "Continue");
  window_test_wait (has_entry (f, "Npc_Baker_Item_Tea"));

  item_store_undo (f->store);
  g_assert_false (has_entry (f, "Npc_Baker_Item_Tea"));
  g_assert_true (has_entry (f, "Npc_Baker_Item_Scone"));
  item_store_redo (f->store);
  save (f);

  rows = test_cli (0, "shop", f->mod, "Npc_Baker/Normal", "--game", f->game, NULL);
  test_assert_contains (rows, "Item_Scone");
  test_assert_contains (rows, "Item_Tea");
  g_assert_null (strstr (rows, "99"));
  g_free (rows);
  rows = test_cli (0, "check", f->mod, "--game", f->game, NULL);
  g_assert_cmpstr (rows, ==, "");
}

/* No field can be set to such a value, but a merge carries it over as it is. */
static void
test_review_of_a_wrong_type (void)
{
  g_autofree char *path =
    botw_test_write_yaml ("ShopAreaInfo: {Hashes: [5], Values: [{Dealer: D, Item: I}]}");
  g_autofree char *merged =
    botw_test_write_yaml ("ShopAreaInfo: {Hashes: [5], Values: [{Dealer: 1, Item: I, Areas: B8}]}");
  g_autoptr (BotwShop) shop = test_mod_read_shop (merged);
  ItemsmithWorkspace *workspace = window_test_open (path);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  ItemProject *project = itemsmith_workspace_get_project (workspace);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Merge Mods");
  const BotwValue *value;

  g_assert_true (botw_project_write_shop (BOTW_PROJECT (project), edit, shop, NULL));
  itemsmith_botw_review (workspace, edit, NULL);
  window_test_wait (window_test_shows (window, "2 of 2 changes"));
  window_test_screenshot (window, "botw-review-wrong-type");
  window_test_answer (workspace, "Apply");

  value = botw_project_get_value (BOTW_PROJECT (itemsmith_workspace_get_project (workspace)), 5);
  g_assert_true (botw_value_equal (value, shop->entries.values->pdata[0]));
  window_test_screenshot (window, "botw-wrong-type");

  window_test_close ();
}

static void
test_repair (Fixture *f, gconstpointer data)
{
  g_autoptr (BotwShop) good = botw_shop_copy (f->shop);
  GPtrArray *values = f->shop->entries.values;

  g_ptr_array_add (values, g_ptr_array_steal_index (values, 0));
  open_mod (f);
  g_assert_cmpuint (item_store_get_n_errors (f->store), >, 0);

  press (f->window, "Repair…");
  press (find_dialog (f, "Repair"), "Repair");
  window_test_wait (item_store_get_n_errors (f->store) == 0);
  test_shop_assert_equal (get_shop (f), good);
}

static void
assert_has_file (const char *folder, const char *relative)
{
  g_autoptr (GBytes) contents = test_read (folder, relative);

  g_assert_cmpuint (g_bytes_get_size (contents), >, 0);
}

static void
sell_figs (Fixture *f)
{
  window_test_open_shop (f->workspace, "Odile");
  window_test_click (window_test_find (f->window, ITEMSMITH_TYPE_PICKER, "add_picker"));
  window_test_type ("Sun-Dried");
  window_test_keys ("Return");
  window_test_wait (has_entry (f, "Npc_Baker_Item_Fig"));
  window_test_settle ();
  window_test_keys ("ctrl+a");
  window_test_type ("20");
}

static void
test_from_welcome_to_package (Fixture *f, gconstpointer data)
{
  g_autofree char *before = test_fingerprint (f->game);
  g_autofree char *home = test_folder_new ();
  g_autofree char *package = g_build_filename (home, "Figs (Cemu)", NULL);
  g_auto (GStrv) shared = NULL;
  g_autofree char *rows = NULL;
  AdwDialog *dialog;

  f->window = window_test_new ();
  window_test_screenshot (f->window, "botw-welcome");
  press (f->window, "New Mod…");
  dialog = find_dialog (f, "New Mod");
  g_assert_false (gtk_widget_get_sensitive (window_test_find (dialog, GTK_TYPE_BUTTON, "Create")));
  window_test_keys ("ctrl+a");
  window_test_type ("Figs");
  window_test_screenshot (f->window, "botw-new-mod-empty");
  choose (dialog, "Choose Folder…", home);
  choose (dialog, "Add Folder…", f->game);
  window_test_assert_named (dialog);
  window_test_screenshot (f->window, "botw-new-mod");
  press (dialog, "Create");

  f->workspace = window_test_wait_open (f->window);
  f->store = itemsmith_workspace_get_store (f->workspace);
  shared = itemsmith_settings_dup_game_folders (NULL);
  g_assert_cmpstrv (shared, ((const char *[]){ f->game, NULL }));

  g_assert_cmpstr (itemsmith_workspace_get_view (f->workspace), ==, ITEMSMITH_SHOPS_VIEW_NAME);
  sell_figs (f);
  save (f);

  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Package the Mod for Players"));
  window_test_choose (home);
  window_test_wait (window_test_shows (f->window, "Packaged the mod in “Figs (Cemu)”"));

  test_assert_file_has (package, BOTW_RULES_FILE, "name = Figs\n");
  assert_has_file (package, "content/" BOTW_SIZE_TABLE);
  test_assert_value (package, "Npc_Baker_Item_Fig", BOTW_DEALER, "\"Npc_Baker\"");
  rows = test_cli (0, "shop", package, "Npc_Baker/Normal", "--game", f->game, NULL);
  test_assert_contains (rows, "price=20");
  test_assert_unchanged (f->game, before);
}

static void
test_dump_offers_a_mod (Fixture *f, gconstpointer data)
{
  AdwDialog *dialog;

  f->workspace = window_test_open (f->game);
  f->window = itemsmith_workspace_get_window (f->workspace);
  g_assert_false (itemsmith_workspace_get_editable (f->workspace));
  window_test_screenshot (f->window, "botw-dump");

  press (window_test_find (f->window, ADW_TYPE_BANNER, NULL), "New Mod…");
  dialog = find_dialog (f, "New Mod");
  window_test_find (dialog, ADW_TYPE_ACTION_ROW, "botw-game");
  window_test_resize (f->window, 360, 700);
  window_test_screenshot (f->window, "botw-new-mod-narrow");

  /* A refusal leaves the answers in place. */
  choose (dialog, "Choose Folder…", f->game);
  press (dialog, "Create");
  window_test_wait (window_test_shows (f->window, "so it is read-only"));
  g_assert_nonnull (gtk_widget_get_root (GTK_WIDGET (dialog)));
}

/* 0.1.0 kept the game's folders with each project. */
static void
test_own_game_folders (Fixture *f, gconstpointer data)
{
  g_autofree char *uri = g_filename_to_uri (f->game, NULL, NULL);
  g_autofree char *list = g_strconcat (uri, "\n", NULL);

  itemsmith_settings_remember (f->mod, "game-folders", list);
  open_mod (f);
  g_assert_true (botw_project_has_game (BOTW_PROJECT (item_store_get_project (f->store))));
  window_test_find (start_tool (f, "win.choose-game", "Game"), ADW_TYPE_PREFERENCES_GROUP,
                    "This Project’s Game Folders");
}

static void
test_missing_game_folder (Fixture *f, gconstpointer data)
{
  g_settings_set (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay",
                  (const char *[]){ "/nonexistent/botw", NULL });
  open_mod (f);
  window_test_wait (window_test_shows (f->window, "A game folder is missing"));
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add ("/botw-mods/regenerate", Fixture, NULL, set_up, test_regenerate, tear_down);
  g_test_add ("/botw-mods/merge", Fixture, NULL, set_up, test_merge, tear_down);
  g_test_add ("/botw-mods/merge-goods", Fixture, NULL, set_up, test_merge_goods, tear_down);
  g_test_add_func ("/botw-mods/review-of-a-wrong-type", test_review_of_a_wrong_type);
  g_test_add ("/botw-mods/repair", Fixture, NULL, set_up, test_repair, tear_down);
  g_test_add ("/botw-mods/welcome-to-package", Fixture, NULL, set_up, test_from_welcome_to_package,
              tear_down);
  g_test_add ("/botw-mods/dump", Fixture, NULL, set_up, test_dump_offers_a_mod, tear_down);
  g_test_add ("/botw-mods/own-game", Fixture, NULL, set_up, test_own_game_folders, tear_down);
  g_test_add ("/botw-mods/missing-game", Fixture, NULL, set_up, test_missing_game_folder,
              tear_down);

  return window_test_run ();
}
