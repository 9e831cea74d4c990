/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-opening"

#include "config.h"

#include <sys/xattr.h>

#include "app/shell/itemsmith-environment.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/shell/itemsmith-samples.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-window.h"
#include "app/window-test.h"

static guint
count_windows (void)
{
  return g_list_length (
    gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

static void
open_in (GtkWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  itemsmith_window_open (ITEMSMITH_WINDOW (window), file);
}

static void
test_folder (void)
{
  g_autofree char *folder = test_copy_sample ("solarus-0.9");
  GtkWindow *window = window_test_new ();

  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Open Folder…"));
  window_test_choose (folder);
  window_test_wait_open (window);
  g_assert_cmpstr (gtk_window_get_title (window), ==, "solarus-0.9");

  window_test_keys ("ctrl+w");
  window_test_screenshot (window, "welcome-recent");
  g_assert_true (window_test_shows (window, "Recent Projects"));
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Remove From List"));
  g_assert_false (window_test_shows (window, "Recent Projects"));

  window_test_close ();
}

static void
test_file (void)
{
  g_autofree char *folder = test_copy_sample ("botw");
  g_autofree char *pack = g_build_filename (folder, "content/Pack/Bootup.pack", NULL);
  GtkWindow *window = window_test_new ();

  window_test_keys ("ctrl+shift+o");
  window_test_choose (pack);
  window_test_wait_open (window);
  g_assert_true (window_test_shows (window, "Breath of the Wild"));

  window_test_close ();
}

static void
test_no_project (void)
{
  g_autofree char *folder = test_folder_new ();
  GtkWindow *window = window_test_new ();
  g_autofree char *sample = test_copy_sample ("solarus");
  AdwAlertDialog *alert;

  test_write_text (folder, "notes.txt", "");
  open_in (window, folder);
  alert = window_test_find (window, ADW_TYPE_ALERT_DIALOG, "Could Not Open");
  test_assert_contains (adw_alert_dialog_get_body (alert), "Bootup.pack");
  test_assert_contains (adw_alert_dialog_get_body (alert), "The folder holds notes.txt.");
  window_test_screenshot (window, "no-project");

  window_test_click (window_test_find (alert, GTK_TYPE_BUTTON, "Choose Another…"));
  window_test_choose (sample);
  window_test_wait_open (window);

  window_test_close ();
}

static void
test_project_inside (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *inner = g_build_filename (folder, "R&D", "my quest", NULL);
  g_autofree char *sample = test_copy_sample ("solarus");
  GtkWindow *window = window_test_new ();
  GtkWidget *row;

  g_assert_no_errno (g_mkdir_with_parents (inner, 0755));
  test_copy_into (sample, inner);
  open_in (window, folder);
  row = window_test_find (window, ADW_TYPE_BUTTON_ROW, "Open “R&D/my quest”");
  window_test_screenshot (window, "project-inside");
  window_test_click (row);
  window_test_wait (window_test_lookup (window, ADW_TYPE_DIALOG, NULL) == NULL);
  window_test_wait_open (window);
  g_assert_cmpstr (gtk_window_get_title (window), ==, "my quest");

  window_test_close ();
}

static void
test_vanished (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *moved = g_strconcat (folder, "-moved", NULL);
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  window_test_focus_field (workspace, "price");
  window_test_keys ("ctrl+a 7");
  g_assert_no_errno (rename (folder, moved));
  window_test_keys ("ctrl+s");
  window_test_wait (window_test_shows (window, "is gone: it was moved, renamed or deleted"));
  window_test_answer (workspace, "Close");
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));

  g_assert_no_errno (rename (moved, folder));
  window_test_save (workspace);
  test_assert_value (folder, "ITEM_REED_BALL", "price", "7");

  window_test_keys ("ctrl+w");
  g_assert_no_errno (rename (folder, moved));
  open_in (window, folder);
  window_test_wait (window_test_shows (window, "is not there. It was moved"));
  window_test_screenshot (window, "vanished");
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Remove From List"));
  window_test_wait (!window_test_shows (window, "Recent Projects"));

  window_test_close ();
}

static void
test_manual (void)
{
  GtkWindow *window = window_test_new ();
  g_autofree char *manual = NULL;

  window_test_keys ("F10");
  window_test_click (window_test_find (window, GTK_TYPE_LABEL, "Manual"));
  window_test_wait (window_test_get_launched () != NULL);

  manual = test_read_text (window_test_get_launched (), NULL);
  test_assert_contains (manual, "<h2 id=\"window.search\">Search</h2>");
  test_assert_contains (manual, "<code>price&gt;1000</code>");
  test_assert_contains (manual, "<a href=\"#spreadsheets\">");
  test_assert_contains (manual, "src=\"data:image/png;base64,");

  window_test_close ();
}

static void
test_one_window_each (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *mod = test_copy_sample ("botw");
  GtkWindow *window = itemsmith_workspace_get_window (window_test_open (quest));

  open_in (window, quest);
  g_assert_cmpuint (count_windows (), ==, 1);
  open_in (window, mod);
  g_assert_cmpuint (count_windows (), ==, 2);

  /* The second is still loading. */
  window_test_close ();
}

static void
test_samples (void)
{
  g_autoptr (GPtrArray) samples = itemsmith_samples_list ();
  GtkWindow *window = window_test_new ();

  window_test_screenshot (window, "welcome");
  g_assert_cmpuint (samples->len, >=, 3);

  for (guint i = 0; i < samples->len; i++)
    {
      const ItemsmithSample *sample = samples->pdata[i];
      g_autofree char *shipped = g_build_filename (itemsmith_environment_get_data_folder (),
                                                   "samples", sample->folder, NULL);
      g_autofree char *copy =
        g_build_filename (g_get_user_data_dir (), "itemsmith", "samples", sample->folder, NULL);
      g_autofree char *expected = test_fingerprint (shipped);
      g_autofree char *copied = NULL;
      g_autofree char *path = NULL;
      g_autofree char *note = NULL;

      window_test_click (window_test_find (window, ADW_TYPE_ACTION_ROW, sample->title));
      path =
        item_project_dup_path (itemsmith_workspace_get_project (window_test_wait_open (window)));
      g_assert_true (g_str_has_prefix (path, copy));
      copied = test_fingerprint (copy);
      g_assert_cmpstr (copied, ==, expected);
      window_test_keys ("ctrl+w");

      /* The user's work on a copy is kept. */
      test_write_text (copy, "note", "mine");
      g_free (itemsmith_sample_prepare (sample, NULL));
      note = test_read_text (copy, "note");
      g_assert_cmpstr (note, ==, "mine");
      g_settings_reset (itemsmith_settings_get (), "recent-projects");
    }

  window_test_close ();
}

static void
test_drop (void)
{
  g_autofree char *folder = test_copy_sample ("solarus-0.9");
  GtkWindow *window = window_test_new ();

  window_test_drop (folder, NULL, window);
  window_test_wait_open (window);
  g_assert_cmpstr (gtk_window_get_title (window), ==, "solarus-0.9");

  window_test_close ();
}

/* Marks a path as the document portal does. */
static gboolean
grant (const char *path, const char *host)
{
  return setxattr (path, "user.document-portal.host-path", host, strlen (host), 0) == 0;
}

static void
test_portal (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *pack = g_build_filename (mod, "content/Pack/Bootup.pack", NULL);
  g_autofree char *lone = test_copy (pack);
  g_autofree char *path = NULL;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;

  if (!grant (lone, "/mods/café/content/Pack/Bootup.pack") || !grant (mod, "/mods/café"))
    {
      g_test_skip ("The file system has no extended attributes");
      return;
    }

  workspace = g_object_ref (window_test_open (lone));
  window = itemsmith_workspace_get_window (workspace);
  g_assert_nonnull (
    window_test_lookup (window, ADW_TYPE_WINDOW_TITLE, "/mods/café/content/Pack/Bootup.pack"));

  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Choose Folder…"));
  window_test_choose (mod);
  window_test_wait (itemsmith_workspace_get_window (workspace) == NULL);
  g_object_unref (workspace);

  path = item_project_dup_path (itemsmith_workspace_get_project (window_test_wait_open (window)));
  g_assert_true (g_str_has_prefix (path, mod));
  g_assert_null (window_test_lookup (window, GTK_TYPE_BUTTON, "Choose Folder…"));

  window_test_close ();
}

static void
test_window_size (void)
{
  GtkWindow *window = window_test_new ();

  window_test_resize (window, 700, 500);
  gtk_window_close (window);
  window = window_test_new ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, 700);

  window_test_close ();
}

/* Nothing may keep a closed project in memory. */
static void
test_released (void)
{
  g_autofree char *folder = test_copy_sample ("solarus-0.9");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  ItemStore *store = itemsmith_workspace_get_store (workspace);

  g_object_add_weak_pointer (G_OBJECT (store), (gpointer *) &store);
  itemsmith_workspace_show_view (workspace, "problems");
  window_test_keys ("ctrl+w");
  window_test_wait (store == NULL);

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/opening/folder", test_folder);
  g_test_add_func ("/opening/file", test_file);
  g_test_add_func ("/opening/no-project", test_no_project);
  g_test_add_func ("/opening/project-inside", test_project_inside);
  g_test_add_func ("/opening/vanished", test_vanished);
  g_test_add_func ("/opening/manual", test_manual);
  g_test_add_func ("/opening/one-window-each", test_one_window_each);
  g_test_add_func ("/opening/drop", test_drop);
  g_test_add_func ("/opening/portal", test_portal);
  g_test_add_func ("/opening/window-size", test_window_size);
  g_test_add_func ("/opening/released", test_released);
  g_test_add_func ("/opening/samples", test_samples);

  return window_test_run ();
}
