/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/fields/itemsmith-picker.h"
#include "app/games/solarus/itemsmith-relation-diagram.h"
#include "app/window-test.h"

static void
test_edit_and_rename (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *before = NULL;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  AdwDialog *dialog;

  test_write_text (folder, "data/main.lua", "give('sling')\nshow_hint('sling')\n");
  before = test_fingerprint (folder);
  workspace = window_test_open (folder);
  window = itemsmith_workspace_get_window (workspace);

  itemsmith_workspace_show_item (workspace, "sling", NULL);
  window_test_focus_field (workspace, "can_disappear");
  window_test_keys ("space");
  window_test_assert_value (workspace, "sling", "can_disappear", "true");
  window_test_screenshot (window, "solarus-item");

  window_test_keys ("F2");
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_keys ("ctrl+a");
  window_test_type ("catapult");
  window_test_wait (window_test_shows (dialog, "catapult.lua") &&
                    window_test_shows (dialog, "market.dat"));
  g_assert_true (window_test_shows (dialog, "data/main.lua:1 · Change to “catapult”"));
  window_test_click (window_test_find (dialog, GTK_TYPE_CHECK_BUTTON, "Change to “catapult”"));
  window_test_screenshot (window, "solarus-rename");
  window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "Rename"));
  window_test_wait (window_test_shows (window, "2 notes"));
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Close Notes"));
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (workspace)), ==, "catapult");

  window_test_save (workspace);
  test_assert_file_has (folder, "data/items/catapult.lua", "set_can_disappear(true)");
  test_assert_file_has (folder, "data/main.lua", "give('catapult')\nshow_hint('sling')");
  test_assert_file_has (folder, "data/maps/market.dat", "\"catapult\"");

  window_test_keys ("ctrl+z ctrl+z");
  window_test_save (workspace);
  test_assert_unchanged (folder, before);

  window_test_close ();
}

static void
test_add_counter (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  window_test_keys ("ctrl+n");
  window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_type ("pearl");
  window_test_wait (window_test_shows (window, "pearl.lua"));
  window_test_answer (workspace, "Add");
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "amount_button"));
  window_test_focus_field (workspace, "max_amount");
  window_test_keys ("ctrl+a");
  window_test_type ("30");
  window_test_save (workspace);

  test_assert_file_has (folder, "data/items/pearl.lua", "set_amount_savegame_variable(\"");
  test_assert_value (folder, "pearl", "max_amount", "30");

  window_test_close ();
}

static void
test_relations (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  AdwDialog *dialog;

  itemsmith_workspace_show_item (workspace, "seed_pouch", NULL);
  itemsmith_workspace_show_view (workspace, "relations");
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Give Variant 2"));
  g_assert_true (window_test_shows (window, "50 of 50"));
  window_test_screenshot (window, "solarus-quest-relations");

  window_test_click (
    window_test_find (window, GTK_TYPE_BUTTON, "“Seed Pouch” limits “Sling” to 20 / 50"));
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_assert_named (dialog);
  window_test_click (
    window_test_find (window_test_find (dialog, GTK_TYPE_SPIN_BUTTON, NULL), GTK_TYPE_TEXT, NULL));
  window_test_keys ("ctrl+a 2 5 Tab");
  window_test_screenshot (window, "solarus-relation-dialog");
  adw_dialog_close (dialog);
  window_test_wait (window_test_lookup (window, ADW_TYPE_DIALOG, NULL) == NULL);
  g_assert_true (window_test_shows (window, "25 / 50"));

  window_test_save (workspace);
  test_assert_file_has (folder, "data/items/seed_pouch.lua", "local capacities = { 25, 50 }");

  window_test_close ();
}

static void
test_relations_show_item (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace;
  GtkWidget *view;

  for (guint i = 1; i <= 9; i++)
    {
      g_autofree char *id = g_strdup_printf ("zircon_%u", i);

      g_free (test_cli (0, "add", folder, id, "kind=collectible", NULL));
    }

  workspace = window_test_open (folder);
  itemsmith_workspace_show_item (workspace, "zircon_9", NULL);
  view = itemsmith_workspace_show_view (workspace, "relations");
  window_test_wait (window_test_has_in_view (
    window_test_find (view, ITEMSMITH_TYPE_RELATION_DIAGRAM, NULL), "zircon_9"));

  window_test_close ();
}

static void
test_long_place (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  AdwDialog *dialog;

  test_replace (folder, "data/project_db.dat", "Tide Grotto",
                "The Grotto Under the Old Lighthouse");
  workspace = window_test_open (folder);
  window = itemsmith_workspace_get_window (workspace);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.add-use", NULL));
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_click (window_test_find (dialog, ITEMSMITH_TYPE_PICKER, "Where"));
  window_test_type ("chest");
  window_test_keys ("Return");
  window_test_click (window_test_find (dialog, ITEMSMITH_TYPE_PICKER, "Chest"));

  /* What is in a chest comes at the end of its label. */
  g_assert_cmpint (gtk_widget_get_width (window_test_find (dialog, GTK_TYPE_POPOVER, NULL)), >,
                   480);
  window_test_keys ("Escape");

  window_test_close ();
}

static void
test_add_kinds (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  window_test_keys ("ctrl+n");
  window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_type ("sling_stone");
  window_test_click (window_test_find (window_test_find (window, ADW_TYPE_DIALOG, NULL),
                                       ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("Refill");
  window_test_keys ("Return");
  window_test_wait (window_test_shows (window, "Amount of Variant 1"));
  window_test_screenshot (window, "solarus-add");
  window_test_answer (workspace, "Add");

  window_test_assert_value (workspace, "sling_stone", "changes_counter", "\"sling\"");
  window_test_assert_value (workspace, "sling_stone", "amount_1", "1");

  window_test_close ();
}

static void
test_kind_is_whole (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  GtkWindow *window = itemsmith_workspace_get_window (window_test_open (folder));
  GtkWidget *dialog;
  GtkWidget *picker;
  GtkLabel *label;

  window_test_keys ("ctrl+n");
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_type ("pebble");
  picker = window_test_find (dialog, ITEMSMITH_TYPE_PICKER, NULL);
  window_test_click (picker);
  window_test_type ("Collectible");
  window_test_keys ("Return");
  label = window_test_find (picker, GTK_TYPE_LABEL, "value_label");
  window_test_wait (g_str_equal (gtk_label_get_label (label), "Collectible"));
  window_test_settle ();
  window_test_screenshot (window, "solarus-add-kind");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));

  window_test_resize (window, 360, 700);
  window_test_screenshot (window, "solarus-add-kind-narrow");
  g_assert_cmpint (gtk_widget_get_width (adw_dialog_get_child (ADW_DIALOG (dialog))), <=, 360);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));

  window_test_close ();
}

static void
test_texts (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  AdwDialog *dialog;

  itemsmith_workspace_show_item (workspace, "blade", NULL);
  window_test_click (window_test_find (window, ADW_TYPE_BUTTON_ROW, "Texts in All Languages…"));
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  g_assert_true (window_test_shows (dialog, "_treasure.blade.3"));
  window_test_assert_named (dialog);

  window_test_click (window_test_find (dialog, GTK_TYPE_TEXT_VIEW, NULL));
  window_test_keys ("Tab ctrl+a BackSpace");
  window_test_type ("Bois");
  window_test_screenshot (window, "solarus-texts");
  window_test_assert_value (workspace, "blade", "dialogs.fr.1", "\"Bois\"");

  window_test_close ();
}

static void
test_offer_text (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *view;
  GtkWidget *text;

  window_test_resize (window, 1280, 800);
  view = itemsmith_workspace_show_view (workspace, "shops");
  window_test_click (window_test_find (view, GTK_TYPE_BUTTON, "Details"));
  text = window_test_find (view, GTK_TYPE_TEXT_VIEW, NULL);
  window_test_settle ();
  window_test_screenshot (window, "solarus-offer");
  g_assert_cmpint (gtk_widget_get_width (text), >, 300);

  window_test_click (window_test_find (gtk_widget_get_ancestor (text, GTK_TYPE_LIST_BOX),
                                       ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("grapple");
  window_test_keys ("Return");
  window_test_wait (window_test_shows (window, "still has the dialog") &&
                    !item_store_get_checking (itemsmith_workspace_get_store (workspace)));
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Use Its Own Dialog and Flag"));
  window_test_wait (!window_test_shows (window, "still has the dialog"));

  window_test_close ();
}

static void
test_variables (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  AdwDialog *dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.variables", NULL);
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  window_test_wait (window_test_shows (dialog, "Amount of an item: Sling"));
  window_test_screenshot (window, "solarus-variables");

  window_test_type ("grotto_pouch");
  window_test_wait (!window_test_shows (dialog, "amount_sling"));
  g_assert_true (window_test_shows (dialog, "data/maps/grotto.lua:6"));

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/window/solarus/edit-and-rename", test_edit_and_rename);
  g_test_add_func ("/window/solarus/add-counter", test_add_counter);
  g_test_add_func ("/window/solarus/relations", test_relations);
  g_test_add_func ("/window/solarus/relations-show-item", test_relations_show_item);
  g_test_add_func ("/window/solarus/long-place", test_long_place);
  g_test_add_func ("/window/solarus/add-kinds", test_add_kinds);
  g_test_add_func ("/window/solarus/kind-is-whole", test_kind_is_whole);
  g_test_add_func ("/window/solarus/texts", test_texts);
  g_test_add_func ("/window/solarus/offer-text", test_offer_text);
  g_test_add_func ("/window/solarus/variables", test_variables);

  return window_test_run ();
}
