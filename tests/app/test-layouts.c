/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-layouts"

#include "config.h"

#include "app/window-test.h"
#include "support/test-layouts.h"

#define ITEMS "res/items/pl_item_data.csv"

static void
retype (ItemsmithWorkspace *workspace, const char *key, const char *text)
{
  window_test_focus_field (workspace, key);
  window_test_keys ("ctrl+a");
  window_test_type (text);
}

static void
test_edit_and_save (void)
{
  g_autofree char *folder = test_copy_layout ("early");
  ItemsmithWorkspace *workspace = window_test_open (folder);

  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  retype (workspace, "price", "4660");
  retype (workspace, "name", "Rain Tonic");
  window_test_screenshot (itemsmith_workspace_get_window (workspace), "layout-early");
  window_test_save (workspace);

  test_assert_file_has (folder, ITEMS, "\nITEM_DEW_TONIC,4660,");
  test_assert_file_has (folder, "res/text/item_names.gmm", ">Rain Tonic<");
  test_assert_file_has (folder, "res/text/item_names_with_articles.gmm", "}Rain Tonic{");
  window_test_close ();
}

static void
test_own_column (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  ItemsmithWorkspace *workspace = window_test_open (folder);

  itemsmith_workspace_show_item (workspace, "ITEM_AMBER_LUMP", NULL);
  retype (workspace, "rarity", "42");
  window_test_screenshot (itemsmith_workspace_get_window (workspace), "layout-late");
  window_test_save (workspace);

  test_assert_file_has (folder, ITEMS, ",42\nITEM_KITE_MAIL");
  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/window/layouts/edit-and-save", test_edit_and_save);
  g_test_add_func ("/window/layouts/own-column", test_own_column);

  return window_test_run ();
}
