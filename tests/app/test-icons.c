/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/shell/itemsmith-detail-pane.h"
#include "app/widgets/itemsmith-icon.h"
#include "app/widgets/itemsmith-item-row.h"
#include "formats/image/image-edit.h"
#include "formats/image/pngfile.h"
#include "support/test-pictures.h"
#include "app/window-test.h"

static GtkWidget *
show_icon (ItemsmithWorkspace *workspace, const char *id)
{
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  itemsmith_workspace_show_item (workspace, id, NULL);
  window_test_settle ();

  return window_test_find (window_test_find (window, ITEMSMITH_TYPE_DETAIL_PANE, NULL),
                           ITEMSMITH_TYPE_ICON, NULL);
}

static Image *
read_icon (const char *folder, const char *id)
{
  g_autoptr (ItemProject) project = test_open (folder);

  return item_project_render_icon (project, item_project_lookup (project, id), 1, NULL);
}

static void
test_drop_file (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = test_fingerprint (folder);
  g_autoptr (Image) picture = test_picture_new (20, 20, 9);
  g_autofree char *path = test_picture_save ("new é.png", pngfile_encode (picture));
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  g_autoptr (Image) icon = NULL;

  window_test_drop (path, NULL, show_icon (workspace, "ITEM_DEW_TONIC"));
  window_test_find (window, ADW_TYPE_DIALOG, "Icon for Dew Tonic");
  window_test_keys ("Right Right Up");
  window_test_screenshot (window, "import-icon");
  window_test_answer (workspace, "Import");
  test_assert_unchanged (folder, before);

  window_test_save (workspace);
  icon = read_icon (folder, "ITEM_DEW_TONIC");
  test_picture_assert_shown (icon, picture);
  g_assert_cmpuint (image_find_bounds (icon).x, ==, 4);
  g_assert_cmpuint (image_find_bounds (icon).y, ==, 1);

  window_test_keys ("ctrl+z");
  window_test_save (workspace);
  test_assert_unchanged (folder, before);

  window_test_close ();
}

static void
test_drop_data_on_row (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (Image) picture = test_picture_new (16, 16, 100);
  g_autofree char *path = test_picture_save ("blade.png", pngfile_encode (picture));
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  g_autoptr (Image) icon = NULL;

  show_icon (workspace, "plum");
  window_test_drop (path, "image/png", window_test_find (window, ITEMSMITH_TYPE_ITEM_ROW, NULL));
  window_test_answer (workspace, "Import");
  window_test_save (workspace);
  icon = read_icon (folder, "blade");
  g_assert_cmpmem (icon->pixels, icon->width * icon->height * IMAGE_CHANNELS, picture->pixels,
                   16 * 16 * IMAGE_CHANNELS);

  window_test_close ();
}

static void
test_bad_drops (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (Image) picture = test_picture_new (32, 32, 8);
  g_autoptr (GBytes) png = pngfile_encode (picture);
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  const struct
  {
    const char *name;
    GBytes *contents;
    const char *cause;
  } drops[] = {
    { "notes.txt", test_bytes ("Notes"), "notes.txt" },
    { "half.png", g_bytes_new_from_bytes (png, 0, g_bytes_get_size (png) / 2), "half.png" },
    { "huge.png", test_picture_claim_size (20000), "20000" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (drops); i++)
    {
      g_autofree char *path = test_picture_save (drops[i].name, drops[i].contents);

      window_test_drop (path, NULL, show_icon (workspace, "ITEM_DEW_TONIC"));
      test_assert_contains (
        adw_alert_dialog_get_body (window_test_find (window, ADW_TYPE_ALERT_DIALOG, NULL)),
        drops[i].cause);
      window_test_answer (workspace, "Close");
      g_assert_null (item_store_get_undo_label (itemsmith_workspace_get_store (workspace)));
    }

  window_test_close ();
}

static void
test_add_with_icon (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (Image) picture = test_picture_new (24, 24, 12);
  g_autofree char *path = test_picture_save ("charm.png", pngfile_encode (picture));
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  g_autofree char *findings = NULL;
  g_autoptr (Image) icon = NULL;
  AdwDialog *dialog;
  GtkWidget *list;

  window_test_keys ("ctrl+n");
  dialog = window_test_find (window, ADW_TYPE_DIALOG, "Add Item");
  window_test_type ("Moss Charm");
  window_test_drop (path, NULL, window_test_find (dialog, ADW_TYPE_ACTION_ROW, "icon_row"));
  window_test_wait (window_test_shows (dialog, "charm.png") &&
                    window_test_shows (dialog, "moss_charm.json"));
  window_test_screenshot (window, "add-item");
  window_test_click (window_test_find (dialog, GTK_TYPE_BUTTON, "add_button"));
  window_test_wait (window_test_shows (window, "moss_charm.pal"));
  window_test_answer (workspace, "Import");
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (workspace)), ==, "ITEM_MOSS_CHARM");

  window_test_save (workspace);
  list = window_test_find (window, GTK_TYPE_LIST_VIEW, NULL);
  g_assert_cmpfloat (
    window_test_locate (window_test_find (list, GTK_TYPE_INSCRIPTION, "ITEM_MOSS_CHARM"), 0, 10).y,
    <, window_test_locate (list, 0, gtk_widget_get_height (list)).y);

  icon = read_icon (folder, "ITEM_MOSS_CHARM");
  test_picture_assert_shown (icon, picture);
  findings = test_check (folder);
  g_assert_cmpstr (findings, ==, "");

  window_test_close ();
}

static void
test_recolor (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  g_autoptr (Image) before = read_icon (folder, "ITEM_WAR_DRUM");
  g_autoptr (Image) after = NULL;
  AdwDialog *dialog;

  show_icon (workspace, "ITEM_WAR_DRUM");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-colors", NULL);
  dialog = window_test_find (window, ADW_TYPE_DIALOG, NULL);
  gtk_widget_grab_focus (window_test_find (dialog, GTK_TYPE_SCALE, "hue_scale"));
  window_test_keys ("Page_Up Page_Up Page_Up");
  window_test_screenshot (window, "palette");
  window_test_answer (workspace, "Apply");
  window_test_save (workspace);

  after = read_icon (folder, "ITEM_WAR_DRUM");
  g_assert_cmpint (memcmp (before->pixels, after->pixels, 32 * 32 * IMAGE_CHANNELS), !=, 0);

  window_test_close ();
}

static void
test_load_palette (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *path =
    test_picture_save ("two.gpl", test_bytes ("GIMP Palette\n255 0 255\n0 255 0 Green\n"));
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  show_icon (workspace, "ITEM_WAR_DRUM");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-colors", NULL);
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Load Palette…"));
  window_test_choose (path);
  window_test_wait (
    gtk_widget_get_sensitive (window_test_find (window, GTK_TYPE_BUTTON, "apply_button")));
  window_test_activate (window);
  window_test_answer (workspace, "Apply");
  window_test_save (workspace);
  test_assert_file_has (folder, "res/items/icons/war_drum.pal", "256\r\n255 0 255\r\n0 255 0\r\n");

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/window/icons/drop-file", test_drop_file);
  g_test_add_func ("/window/icons/drop-data-on-row", test_drop_data_on_row);
  g_test_add_func ("/window/icons/bad-drops", test_bad_drops);
  g_test_add_func ("/window/icons/add-with-icon", test_add_with_icon);
  g_test_add_func ("/window/icons/recolor", test_recolor);

  g_test_add_func ("/icons/load-palette", test_load_palette);
  return window_test_run ();
}
