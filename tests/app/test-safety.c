/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/window-test.h"

#define ID "ITEM_DEW_TONIC"
#define ICONS "res/items/icons/"

static void
type_price (ItemsmithWorkspace *workspace, const char *price)
{
  itemsmith_workspace_show_item (workspace, ID, NULL);
  window_test_focus_field (workspace, "price");
  window_test_keys ("ctrl+a");
  window_test_type (price);
}

static gboolean
can_accept (GtkWindow *window)
{
  return gtk_widget_get_sensitive (window_test_find (window, GTK_TYPE_BUTTON, "accept_button"));
}

static void
choose (GtkWindow *window, const char *side)
{
  window_test_click (window_test_find (window, GTK_TYPE_CHECK_BUTTON, side));
}

static void
test_outside_changes (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  Item *item;

  type_price (workspace, "11");
  item = itemsmith_workspace_get_item (workspace);
  test_set (folder, ID, "name", "Dew Tea");
  window_test_wait (g_str_equal (item_get_title (item), "Dew Tea"));
  g_assert_true (itemsmith_workspace_get_item (workspace) == item);
  window_test_assert_value (workspace, ID, "price", "11");

  test_set (folder, ID, "price", "22");
  window_test_find (window, ADW_TYPE_DIALOG, "Changed Here and on Disk");
  window_test_wait (window_test_shows (window, "On disk: 22"));
  g_assert_false (can_accept (window));
  choose (window, "ours_check");

  /* The answer was to another value. */
  test_set (folder, ID, "price", "33");
  window_test_wait (window_test_shows (window, "On disk: 33"));
  g_assert_false (can_accept (window));
  choose (window, "ours_check");
  window_test_assert_named (window);
  window_test_screenshot (window, "conflict");
  window_test_answer (workspace, "Merge");
  window_test_save (workspace);
  test_assert_value (folder, ID, "price", "11");
  test_assert_value (folder, ID, "name", "\"Dew Tea\"");

  window_test_close ();
}

static void
test_half_written_script (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Edit");

  g_assert_true (test_assign (edit, "plum", "shadow", "big", NULL));
  g_assert_true (test_assign (edit, "sling", "description", "Catapult", NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
  test_set (folder, "sling", "description", "Slingshot");
  test_replace (folder, "data/items/plum.lua", "add_life(4)\nend\n",
                "add_life(4)\nend\n\nfunction item:on_using()\n  local a <b> & c\n");
  window_test_wait (window_test_shows (window, "-  local a <b> & c") &&
                    window_test_shows (window, "Slingshot"));
  window_test_screenshot (window, "conflict-file");
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Keep All Yours"));
  g_assert_true (can_accept (window));

  /* Once the function is whole, the script merges, and the other answer still holds. */
  test_replace (folder, "data/items/plum.lua", "local a <b> & c\n", "self:set_finished()\nend\n");
  window_test_wait (!window_test_shows (window, "local a <b>"));
  window_test_answer (workspace, "Merge");
  window_test_save (workspace);
  test_assert_file_has (folder, "data/items/plum.lua", "on_using()\n  self:set_finished()\nend\n");
  test_assert_value (folder, "plum", "shadow", "\"big\"");
  test_assert_value (folder, "sling", "description", "\"Catapult\"");

  window_test_close ();
}

static void
test_picture_conflict (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Edit");
  g_autoptr (GBytes) ours = test_read (folder, ICONS "war_drum.png");
  g_autoptr (GBytes) theirs = test_read (folder, ICONS "reed_ball.png");
  g_autoptr (GBytes) saved = NULL;

  g_assert_true (item_edit_write (edit, ICONS "dew_tonic.png", ours, NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
  test_write (folder, ICONS "dew_tonic.png", theirs);
  window_test_find (window, GTK_TYPE_WIDGET, "ours_picture");
  window_test_find (window, GTK_TYPE_WIDGET, "theirs_picture");

  /* After Cancel, saving asks again. */
  window_test_answer (workspace, "Cancel");
  window_test_resize (window, 380, 640);
  window_test_keys ("ctrl+s");
  choose (window, "ours_check");
  window_test_screenshot (window, "conflict-picture");
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "accept_button"));
  window_test_wait (!item_store_get_unsaved (store));
  saved = test_read (folder, ICONS "dew_tonic.png");
  test_assert_bytes (saved, ours);

  window_test_close ();
}

static gboolean
has_draft (void)
{
  g_autoptr (ItemFiles) state = item_files_new (g_get_user_state_dir ());
  g_auto (GStrv) paths = item_files_list (state, "itemsmith/drafts", ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    if (g_str_has_suffix (paths[i], "/index"))
      return TRUE;

  return FALSE;
}

static void
test_recovery (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *crashed = test_folder_new ();
  ItemsmithWorkspace *workspace = window_test_open (folder);

  type_price (workspace, "7");
  window_test_wait (has_draft ());

  /* A crash would leave the state folder as it is now. */
  test_copy_into (g_get_user_state_dir (), crashed);
  window_test_close ();
  window_test_wait (!has_draft ());
  test_copy_into (crashed, g_get_user_state_dir ());

  workspace = window_test_open (folder);
  window_test_screenshot (itemsmith_workspace_get_window (workspace), "recovery");
  window_test_answer (workspace, "Restore");
  window_test_wait (item_store_get_unsaved (itemsmith_workspace_get_store (workspace)));
  window_test_save (workspace);
  test_assert_value (folder, ID, "price", "7");
  window_test_wait (!has_draft ());

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/window/safety/outside-changes", test_outside_changes);
  g_test_add_func ("/window/safety/half-written-script", test_half_written_script);
  g_test_add_func ("/window/safety/picture-conflict", test_picture_conflict);
  g_test_add_func ("/window/safety/recovery", test_recovery);

  return window_test_run ();
}
