/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/fields/itemsmith-picker.h"
#include "app/games/solarus/itemsmith-meter-row.h"
#include "app/games/solarus/itemsmith-playground.h"
#include "app/games/solarus/itemsmith-relation-node.h"
#include "app/window-test.h"

#define POUCH_SENTENCE "“Seed pouch” limits “Sling” to 15 / 30 / 60"

static GtkWidget *
show_relations (ItemsmithWorkspace *workspace)
{
  GtkWidget *view = itemsmith_workspace_show_view (workspace, "relations");

  window_test_settle ();

  return view;
}

static void
press (GtkWidget *root, const char *label)
{
  window_test_click (window_test_find (root, GTK_TYPE_BUTTON, label));
}

static void
pick (GtkWidget *view, const char *words)
{
  window_test_click (window_test_find (view, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type (words);
  window_test_keys ("Return");
}

static const char *
read_meter (GtkWidget *view, const char *title)
{
  return adw_action_row_get_subtitle (window_test_find (view, ITEMSMITH_TYPE_METER_ROW, title));
}

static void
test_diagram (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  ItemsmithWorkspace *workspace = window_test_open (quest);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *view = show_relations (workspace);
  GtkWidget *pouch = window_test_find (view, ITEMSMITH_TYPE_RELATION_NODE, POUCH_SENTENCE);

  window_test_assert_named (view);
  g_assert_true (
    gtk_test_accessible_has_relation (GTK_ACCESSIBLE (pouch), GTK_ACCESSIBLE_RELATION_FLOW_TO));

  /* From the limiter, past the counter, to its refill. */
  gtk_widget_grab_focus (pouch);
  window_test_keys ("Tab Tab Return");
  window_test_answer (workspace, "Show Item");
  g_assert_cmpstr (itemsmith_workspace_get_view (workspace), ==, "items");
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (workspace)), ==, "seed");
  window_test_screenshot (window, "solarus-ini-item");

  window_test_click (window_test_find (window, ITEMSMITH_TYPE_RELATION_NODE, POUCH_SENTENCE));
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (workspace)), ==, "seed_pouch");

  window_test_close ();
}

static void
test_playground (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  ItemsmithWorkspace *workspace = window_test_open (quest);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *view = show_relations (workspace);

  pick (view, "seeds");
  press (view, "Give Variant 2");
  g_assert_true (window_test_shows (view, "before having “Seed pouch”"));

  pick (view, "pouch");
  press (view, "Give Variant 2");
  g_assert_cmpstr (read_meter (view, "Sling"), ==, "30 of 30");
  press (view, "Set “Sling” to Zero");
  pick (view, "seeds");
  press (view, "Give Variant 2");
  window_test_keys ("space");
  g_assert_cmpstr (read_meter (view, "Sling"), ==, "10 of 30");
  press (view, "Undo the Last Step");
  pick (view, "sword");
  press (view, "Give Variant 3");
  g_assert_true (window_test_shows (view, "Level 3"));
  window_test_assert_named (view);
  window_test_screenshot (window, "solarus-relations");

  /* The gifts are made again under the edited rules. */
  itemsmith_workspace_show_item (workspace, "seed_pouch", NULL);
  window_test_focus_field (workspace, "amount_2");
  window_test_keys ("ctrl+a 4 5 Return");
  show_relations (workspace);
  g_assert_cmpstr (read_meter (view, "Sling"), ==, "5 of 45");
  g_assert_true (window_test_shows (view, "15 / 45 / 60"));

  press (view, "_New Game");
  g_assert_cmpstr (read_meter (view, "Sling"), ==, "0 of 0");

  window_test_close ();
}

static void
test_narrow (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  ItemsmithWorkspace *workspace = window_test_open (quest);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *view = show_relations (workspace);

  window_test_resize (window, 360, 700);
  g_assert_null (window_test_lookup (view, ITEMSMITH_TYPE_PLAYGROUND, NULL));
  window_test_screenshot (window, "solarus-relations-narrow");

  press (view, "_Playground");
  press (view, "Give");
  g_assert_true (window_test_shows (view, "Gave variant 1 of “Grapple”"));
  window_test_screenshot (window, "solarus-playground-narrow");

  window_test_close ();
}

static void
test_upgrade (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *folder = test_folder_new ();
  ItemsmithWorkspace *workspace = window_test_open (quest);
  GtkWidget *window = GTK_WIDGET (itemsmith_workspace_get_window (workspace));
  GtkWidget *view;

  g_assert_false (window_test_shows (window, "Build"));
  g_assert_false (g_action_group_has_action (G_ACTION_GROUP (window), "build"));

  gtk_widget_activate_action (window, "win.upgrade", NULL);
  press (window, "Choose _Folder…");
  test_write_text (folder, "project_db.dat", "map{ id = 'first' }\n");
  window_test_choose (folder);
  window_test_wait (window_test_shows (window, "Port the behavior"));
  g_assert_true (window_test_shows (window, "Upgraded 9 items into"));
  g_assert_true (window_test_shows (window, "Notes on the Upgrade"));
  window_test_screenshot (GTK_WINDOW (window), "solarus-upgraded");
  window_test_close ();

  /* Today's scripts tell the same relations. */
  view = show_relations (window_test_open (folder));
  window_test_find (view, ITEMSMITH_TYPE_RELATION_NODE, POUCH_SENTENCE);

  window_test_close ();
}

static void
test_upgrade_with_errors (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *folder = test_folder_new ();
  GtkWidget *window;

  test_replace (quest, "data/items.dat", "1024", "12");
  window = GTK_WIDGET (itemsmith_workspace_get_window (window_test_open (quest)));

  gtk_widget_activate_action (window, "win.upgrade", NULL);
  press (window, "Choose _Folder…");
  window_test_choose (folder);
  window_test_wait (window_test_shows (window, "Nothing was upgraded: the items have 1 error"));
  window_test_wait (window_test_shows (window, "Savegame variables that cannot be used"));

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/solarus-ini/diagram", test_diagram);
  g_test_add_func ("/solarus-ini/playground", test_playground);
  g_test_add_func ("/solarus-ini/narrow", test_narrow);
  g_test_add_func ("/solarus-ini/upgrade", test_upgrade);
  g_test_add_func ("/solarus-ini/upgrade-with-errors", test_upgrade_with_errors);

  return window_test_run ();
}
