/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <unistd.h>
#include "app/fields/itemsmith-picker.h"
#include "app/features/editing/itemsmith-remove-dialog.h"
#include "app/features/editing/itemsmith-rename-dialog.h"
#include "app/features/uses/itemsmith-add-use-dialog.h"
#include "app/features/uses/itemsmith-use-group.h"
#include "app/window-test.h"
#include "model/core/item-scan.h"

#define N_CRATES 300

typedef struct
{
  char *folder;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) crates = g_string_new (NULL);

  for (guint i = 1; i <= N_CRATES; i++)
    g_string_append_printf (crates, "crate[%u] = <ITEM_HM01> & 1;\n", i);

  f->folder = test_copy_sample ("platinum");
  test_write_text (f->folder, "src/crates.c", crates->str);
  f->workspace = window_test_open (f->folder);
  f->store = itemsmith_workspace_get_store (f->workspace);
  f->window = itemsmith_workspace_get_window (f->workspace);
  itemsmith_workspace_show_item (f->workspace, data, NULL);
  window_test_wait (item_store_get_scan (f->store) != NULL);
  window_test_settle ();
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_free (f->folder);
}

static void
assert_one_step (Fixture *f)
{
  g_assert_true (item_store_get_unsaved (f->store));
  item_store_undo (f->store);
  g_assert_false (item_store_get_unsaved (f->store));
}

static void
test_swap (Fixture *f, gconstpointer data)
{
  GtkWidget *row = gtk_widget_get_ancestor (
    window_test_find (f->window, GTK_TYPE_LABEL, "Cliff Path"), ITEMSMITH_TYPE_USE_ROW);

  g_assert_true (window_test_shows (row, "scripts_visible_items.s:4"));
  window_test_assert_named (row);
  window_test_click (window_test_find (row, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("willow");
  window_test_keys ("Return");

  window_test_wait (item_scan_get_uses (item_store_get_scan (f->store), "ITEM_WILLOW_ROD")->len ==
                    1);
  g_assert_false (window_test_shows (f->window, "Cliff Path"));
  window_test_screenshot (f->window, "uses");
  assert_one_step (f);
}

static void
test_many (Fixture *f, gconstpointer data)
{
  g_assert_true (window_test_shows (f->window, "crate[1] = <ITEM_HM01> & 1;"));
  g_assert_false (window_test_shows (f->window, "crate[40]"));
  window_test_click (window_test_find (f->window, ADW_TYPE_BUTTON_ROW, "Show 50 More"));
  g_assert_true (window_test_shows (f->window, "crate[40]"));

  window_test_resize (f->window, 360, 640);
  window_test_screenshot (f->window, "uses-narrow");
}

static void
test_rename (Fixture *f, gconstpointer data)
{
  GtkWidget *dialog;

  window_test_keys ("F2");
  dialog = window_test_find (f->window, ITEMSMITH_TYPE_RENAME_DIALOG, NULL);
  window_test_type ("sun tonic");
  window_test_keys ("Return");
  window_test_wait (window_test_shows (dialog, "already an item ITEM_SUN_TONIC"));

  window_test_keys ("ctrl+a");
  window_test_type ("morning dew");
  window_test_wait (window_test_shows (dialog, "sailor_maren.json"));
  g_assert_false (item_store_get_unsaved (f->store));

  window_test_keys ("Return");
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (f->workspace)), ==,
                   "ITEM_MORNING_DEW");
  window_test_wait (item_scan_get_uses (item_store_get_scan (f->store), "ITEM_MORNING_DEW")->len ==
                    6);
  assert_one_step (f);
}

static void
test_rename_notes (Fixture *f, gconstpointer data)
{
  window_test_keys ("F2");
  window_test_find (f->window, ITEMSMITH_TYPE_RENAME_DIALOG, NULL);
  window_test_type ("thorn berry");
  window_test_wait (window_test_shows (f->window, "Change it to BERRY_ID(THORN)"));
  window_test_assert_named (f->window);
  window_test_screenshot (f->window, "rename");

  window_test_keys ("Escape");
  g_assert_false (item_store_get_unsaved (f->store));
}

static void
test_remove_used (Fixture *f, gconstpointer data)
{
  Item *items[] = { item_store_lookup (f->store, "ITEM_WAR_DRUM"),
                    item_store_lookup (f->store, "ITEM_AMBER_LUMP") };
  GtkWidget *dialog;

  itemsmith_workspace_select (f->workspace, items, G_N_ELEMENTS (items));
  gtk_widget_activate_action (GTK_WIDGET (f->window), "win.remove", NULL);
  dialog = window_test_find (f->window, ITEMSMITH_TYPE_REMOVE_DIALOG, NULL);
  window_test_find (dialog, GTK_TYPE_LABEL, "War Drum · Harbor Mart");
  window_test_find (dialog, GTK_TYPE_LABEL, "Amber Lump · Beach");
  g_assert_false (item_store_get_unsaved (f->store));
  window_test_screenshot (f->window, "remove");

  window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "remove_button"));
  g_assert_null (item_store_lookup (f->store, "ITEM_WAR_DRUM"));
  g_assert_null (item_store_lookup (f->store, "ITEM_AMBER_LUMP"));
  assert_one_step (f);
}

static void
test_remove_unused (Fixture *f, gconstpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (f->window), "win.remove", NULL);
  g_assert_null (item_store_lookup (f->store, data));
  assert_one_step (f);
}

static void
remove_and_renumber (Fixture *f, const char *id)
{
  GtkWidget *dialog;

  gtk_widget_activate_action (GTK_WIDGET (f->window), "win.remove", NULL);
  dialog =
    GTK_WIDGET (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (f->window)));
  if (ITEMSMITH_IS_REMOVE_DIALOG (dialog))
    window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "remove_button"));

  window_test_wait (window_test_shows (f->window, "will then hold other items"));
  g_assert_nonnull (item_store_lookup (f->store, id));
  window_test_screenshot (f->window, "remove-last-tm");

  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Remove and Renumber"));
  window_test_wait (item_store_lookup (f->store, id) == NULL);
}

static void
test_remove_last_tm (Fixture *f, gconstpointer data)
{
  remove_and_renumber (f, data);
  assert_one_step (f);
}

static void
test_remove_unsearched (Fixture *f, gconstpointer data)
{
  g_autofree char *outside = test_folder_new ();
  g_autofree char *link = g_build_filename (f->folder, "src/shared", NULL);
  GtkWidget *dialog;

  g_assert_true (window_test_shows (f->window, "Not used anywhere"));
  g_assert_no_errno (symlink (outside, link));
  g_assert_true (test_store_refresh (f->store, NULL));
  window_test_wait (window_test_shows (f->window, "the search was incomplete"));

  gtk_widget_activate_action (GTK_WIDGET (f->window), "win.remove", NULL);
  dialog = window_test_find (f->window, ITEMSMITH_TYPE_REMOVE_DIALOG, NULL);
  window_test_wait (window_test_shows (dialog, "src/shared: This was not searched"));
  window_test_screenshot (f->window, "remove-unsearched");
  g_assert_nonnull (item_store_lookup (f->store, data));
}

/* Picks the first choice that @words find, in the dialog's row called @title. */
static void
pick (GtkWidget *dialog, const char *title, const char *words)
{
  GtkWidget *row = window_test_find (dialog, ADW_TYPE_PREFERENCES_ROW, title);

  window_test_click (window_test_find (row, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type (words);
  window_test_keys ("Return");
}

static GtkWidget *
open_add_use_dialog (Fixture *f)
{
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Put It Somewhere…"));

  return window_test_find (f->window, ITEMSMITH_TYPE_ADD_USE_DIALOG, NULL);
}

static void
test_put_in_evolution (Fixture *f, gconstpointer data)
{
  GtkWidget *dialog = open_add_use_dialog (f);
  GtkWidget *button = window_test_find (dialog, GTK_TYPE_BUTTON, "add_button");

  pick (dialog, "Where", "evolution");
  pick (dialog, "Species", "lagoone");
  g_assert_false (gtk_widget_get_sensitive (button));
  pick (dialog, "Evolves Into", "cinder");
  g_assert_true (window_test_shows (dialog, "becomes an evolution stone"));
  window_test_assert_named (dialog);
  window_test_screenshot (f->window, "put");

  window_test_answer (f->workspace, "Add");
  window_test_wait (window_test_shows (f->window, "Lagoone into Cinderowl"));
  window_test_assert_value (f->workspace, data, "fieldUseFunc", "\"ITEM_USE_FUNC_EVO_STONE\"");
  assert_one_step (f);
}

static void
test_put_in_shop_and_ball (Fixture *f, gconstpointer data)
{
  GtkWidget *dialog = open_add_use_dialog (f);

  pick (dialog, "Shop", "harbor");
  window_test_answer (f->workspace, "Add");
  window_test_wait (window_test_shows (f->window, "mart_items.h"));
  assert_one_step (f);

  window_test_resize (f->window, 360, 640);
  dialog = open_add_use_dialog (f);
  pick (dialog, "Where", "ball");
  pick (dialog, "Item Ball", "cliff");
  g_assert_true (window_test_shows (dialog, "takes the place of Dew Tonic"));
  window_test_screenshot (f->window, "put-narrow");
  window_test_answer (f->workspace, "Add");
  window_test_wait (window_test_shows (f->window, "scripts_visible_items.s:4"));
  assert_one_step (f);
}

static void
test_review (Fixture *f, gconstpointer data)
{
  GtkWidget *dialog = open_add_use_dialog (f);

  pick (dialog, "Where", "ball");
  pick (dialog, "Item Ball", "cliff");
  window_test_answer (f->workspace, "Add");

  itemsmith_workspace_show_item (f->workspace, "ITEM_TM02", NULL);
  remove_and_renumber (f, "ITEM_TM02");

  itemsmith_workspace_show_item (f->workspace, "ITEM_SUN_TONIC", NULL);
  window_test_keys ("F2");
  dialog = window_test_find (f->window, ITEMSMITH_TYPE_RENAME_DIALOG, NULL);
  window_test_type ("noon tonic");
  window_test_wait (window_test_shows (dialog, "mart_items.h"));
  window_test_keys ("Return");

  window_test_keys ("ctrl+r");
  dialog = window_test_find (f->window, ADW_TYPE_DIALOG, "Unsaved Changes");
  g_assert_true (window_test_shows (dialog, "ITEM_SUN_TONIC → ITEM_NOON_TONIC"));
  g_assert_true (window_test_shows (dialog, "- ITEM_TM02"));
  g_assert_true (window_test_shows (dialog, "ITEM_WILLOW_ROD"));
  g_assert_false (window_test_shows (dialog, "Changed file"));
  window_test_screenshot (f->window, "review-files");

  for (guint i = 0; i < 3; i++)
    window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "revert_button"));
  g_assert_false (item_store_get_unsaved (f->store));
}

static void
test_places (Fixture *f, gconstpointer data)
{
  GtkWidget *view = itemsmith_workspace_show_view (f->workspace, "places");
  GtkWidget *row;

  window_test_find (view, GTK_TYPE_LABEL, "Cliff Path · Dew Tonic");
  gtk_drop_down_set_selected (window_test_find (view, GTK_TYPE_DROP_DOWN, NULL), 1);
  window_test_find (view, GTK_TYPE_LABEL, "Beach · Amber Lump");
  window_test_assert_named (view);
  window_test_screenshot (f->window, "places");

  window_test_keys ("ctrl+f");
  window_test_type ("tide");
  window_test_wait (!window_test_shows (view, "Beach"));
  row = window_test_find (view, ITEMSMITH_TYPE_USE_ROW, NULL);
  window_test_click (window_test_find (row, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("willow");
  window_test_keys ("Return");
  window_test_wait (window_test_shows (view, "No Places Found"));
  assert_one_step (f);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  g_test_add ("/uses/swap", Fixture, "ITEM_DEW_TONIC", set_up, test_swap, tear_down);
  g_test_add ("/uses/many", Fixture, "ITEM_HM01", set_up, test_many, tear_down);
  g_test_add ("/uses/rename", Fixture, "ITEM_DEW_TONIC", set_up, test_rename, tear_down);
  g_test_add ("/uses/rename-notes", Fixture, "ITEM_BRAMBLE_BERRY", set_up, test_rename_notes,
              tear_down);
  g_test_add ("/uses/remove-used", Fixture, "ITEM_WAR_DRUM", set_up, test_remove_used, tear_down);
  g_test_add ("/uses/remove-unused", Fixture, "ITEM_WILLOW_ROD", set_up, test_remove_unused,
              tear_down);
  g_test_add ("/uses/remove-last-tm", Fixture, "ITEM_TM02", set_up, test_remove_last_tm, tear_down);
  g_test_add ("/uses/remove-unsearched", Fixture, "ITEM_WILLOW_ROD", set_up, test_remove_unsearched,
              tear_down);
  g_test_add ("/uses/put-in-evolution", Fixture, "ITEM_AMBER_LUMP", set_up, test_put_in_evolution,
              tear_down);
  g_test_add ("/uses/put-in-shop-and-ball", Fixture, "ITEM_WILLOW_ROD", set_up,
              test_put_in_shop_and_ball, tear_down);
  g_test_add ("/uses/review", Fixture, "ITEM_WILLOW_ROD", set_up, test_review, tear_down);
  g_test_add ("/uses/places", Fixture, "ITEM_WILLOW_ROD", set_up, test_places, tear_down);
  return window_test_run ();
}
