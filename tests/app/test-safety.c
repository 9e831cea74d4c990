/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/window-test.h"

#define ID "ITEM_DEW_TONIC"

static void
type_price (ItemsmithWorkspace *workspace, const char *price)
{
  itemsmith_workspace_show_item (workspace, ID, NULL);
  window_test_focus_field (workspace, "price");
  window_test_keys ("ctrl+a");
  window_test_type (price);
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
  window_test_wait (window_test_shows (window, "22 → 11"));
  window_test_screenshot (window, "conflict");
  window_test_answer (workspace, "Merge");
  window_test_save (workspace);
  test_assert_value (folder, ID, "price", "11");
  test_assert_value (folder, ID, "name", "\"Dew Tea\"");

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
  g_test_add_func ("/window/safety/recovery", test_recovery);

  return window_test_run ();
}
