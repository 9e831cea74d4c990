/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-problems"

#include "config.h"

#include "app/fields/itemsmith-field-row.h"
#include "app/features/problems/itemsmith-problem-row.h"
#include "app/features/problems/itemsmith-problems-view.h"
#include "app/shell/itemsmith-sidebar.h"
#include "app/window-test.h"

#define DATA "res/items/data/"

static ItemStore *
wait_checked (ItemsmithWorkspace *workspace)
{
  ItemStore *store = itemsmith_workspace_get_store (workspace);

  window_test_wait (!item_store_get_checking (store));
  window_test_settle ();

  return store;
}

static void
test_jump_and_fix (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace;
  GtkWidget *row, *view;
  GtkWindow *window;

  test_replace (folder, DATA "sun_tonic.json", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NOEN");
  workspace = window_test_open (folder);
  window = itemsmith_workspace_get_window (workspace);
  g_assert_nonnull (window_test_lookup (window_test_find (window, ITEMSMITH_TYPE_SIDEBAR, NULL),
                                        GTK_TYPE_IMAGE, "Error"));

  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Problems"));
  view = window_test_find (window, ITEMSMITH_TYPE_PROBLEMS_VIEW, NULL);
  g_assert_true (window_test_shows (view, "1 Error"));
  g_assert_true (window_test_shows (view, "sun_tonic.json:"));
  g_assert_true (window_test_shows (view, "Hold Effect: “HOLD_EFFECT_NOEN”"));
  window_test_assert_named (window);

  window_test_click (window_test_find (view, GTK_TYPE_LABEL, "message"));
  g_assert_cmpstr (item_get_id (itemsmith_workspace_get_item (workspace)), ==, "ITEM_SUN_TONIC");
  row = gtk_widget_get_ancestor (gtk_window_get_focus (window), ITEMSMITH_TYPE_FIELD_ROW);
  g_assert_true (row == window_test_find_row (workspace, "holdEffect"));
  g_assert_cmpfloat (window_test_locate (row, 0, gtk_widget_get_height (row)).y, <,
                     gtk_widget_get_height (GTK_WIDGET (window)));
  window_test_screenshot (window, "problem-field");

  window_test_click (window_test_find (row, GTK_TYPE_BUTTON, "fix_button"));
  g_assert_cmpuint (item_store_get_n_errors (wait_checked (workspace)), ==, 0);
  g_assert_null (window_test_lookup (row, ITEMSMITH_TYPE_PROBLEM_ROW, NULL));
  g_assert_null (window_test_lookup (window, GTK_TYPE_IMAGE, "Error"));

  window_test_keys ("ctrl+z");
  wait_checked (workspace);
  g_assert_nonnull (window_test_lookup (row, ITEMSMITH_TYPE_PROBLEM_ROW, NULL));

  window_test_close ();
}

static void
test_faulty_files (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *output = test_folder_new ();
  g_autofree char *built = NULL;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;

  test_write_text (folder, DATA "war_drum.json", "{ \"name\": ");
  test_replace (folder, DATA "sun_tonic.json", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NOEN");
  test_replace (folder, DATA "dew_tonic.json", "\"price\": ", "\"<b>&mine\": [1], \"price\": 900");
  workspace = window_test_open (folder);
  window = itemsmith_workspace_get_window (workspace);

  itemsmith_workspace_show_item (workspace, "ITEM_WAR_DRUM", NULL);
  window_test_settle ();
  g_assert_true (window_test_shows (window, "cannot be read"));
  g_assert_null (window_test_lookup (window, ITEMSMITH_TYPE_FIELD_ROW, NULL));
  window_test_screenshot (window, "broken");

  /* What is in the file is shown as it is, and looking at it changes nothing. */
  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  g_assert_true (
    g_str_has_prefix (gtk_editable_get_text (window_test_find (
                        window_test_focus_field (workspace, "price"), GTK_TYPE_TEXT, NULL)),
                      "900"));
  window_test_keys ("Tab");
  g_assert_true (window_test_shows (window, "<b>&mine"));
  g_assert_false (item_store_get_unsaved (itemsmith_workspace_get_store (workspace)));

  itemsmith_workspace_remember (workspace, "build-folder", output);
  window_test_keys ("ctrl+b");
  window_test_wait (window_test_shows (window, "Nothing was built"));
  g_assert_cmpstr (itemsmith_workspace_get_view (workspace), ==, "problems");
  built = test_fingerprint (output);
  g_assert_cmpstr (built, ==, "");

  window_test_screenshot (window, "problems");
  window_test_resize (window, 360, 720);
  window_test_screenshot (window, "narrow-problems");

  window_test_close ();
}

static void
test_long_list (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace;
  GtkAdjustment *place;

  test_replace (folder, "generated/item_hold_effects.txt", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NIL");
  workspace = window_test_open (folder);
  place = gtk_scrollable_get_vadjustment (window_test_find (
    itemsmith_workspace_show_view (workspace, "problems"), GTK_TYPE_LIST_VIEW, NULL));
  window_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (place), >,
                     gtk_adjustment_get_page_size (place) + 200);
  g_assert_cmpfloat (gtk_adjustment_get_value (place), ==, 0);

  gtk_adjustment_set_value (place, 200);
  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  window_test_settle ();
  itemsmith_workspace_show_view (workspace, "problems");
  window_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (place), >, 100);

  window_test_close ();
}

static void
test_group_and_ignore (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  GtkWidget *view;

  test_replace (folder, DATA "sun_tonic.json", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NOEN");
  g_free (test_cli (0, "add", folder, "moss", NULL));
  for (guint i = 1; i <= 6; i++)
    {
      g_autofree char *path = g_strdup_printf ("src/code%u.c", i);

      test_write_text (folder, path, "u16 item = ITEM_MOSS;\n");
    }
  g_free (test_cli (0, "remove", folder, "moss", NULL));

  workspace = window_test_open (folder);
  window = itemsmith_workspace_get_window (workspace);
  view = itemsmith_workspace_show_view (workspace, "problems");
  window_test_wait (window_test_shows (view, "6 Errors · unknown-item"));
  g_assert_false (window_test_shows (view, "code6.c"));
  window_test_screenshot (window, "problem-groups");
  window_test_click (window_test_find (view, GTK_TYPE_BUTTON, "Show All"));
  g_assert_true (window_test_shows (view, "code6.c"));

  window_test_keys ("ctrl+f");
  window_test_type ("hold effect");
  window_test_wait (!window_test_shows (view, "code6.c"));
  g_assert_true (window_test_shows (view, "HOLD_EFFECT_NOEN"));

  window_test_keys ("ctrl+a");
  window_test_type ("CODE6");
  window_test_wait (window_test_shows (view, "1 Error · unknown-item"));
  window_test_click (window_test_find (view, GTK_TYPE_BUTTON, "Ignore This Problem"));
  g_assert_cmpuint (item_store_get_n_errors (wait_checked (workspace)), ==, 6);
  gtk_editable_set_text (window_test_find (view, GTK_TYPE_SEARCH_ENTRY, NULL), "");

  /* The unknown hold effect stops a build, so only one heading has this button. */
  window_test_click (window_test_find (view, GTK_TYPE_BUTTON, "Ignore All"));
  g_assert_cmpuint (item_store_get_n_errors (wait_checked (workspace)), ==, 1);
  g_assert_null (window_test_lookup (view, GTK_TYPE_BUTTON, "Ignore All"));
  window_test_save (workspace);
  test_assert_file_has (folder, ".itemsmith-ignore", "\nunknown-item\n");

  window_test_click (window_test_find (view, GTK_TYPE_BUTTON, "2 Ignored"));
  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Report Again"));
  window_test_screenshot (window, "problems-ignored");
  window_test_wait (window_test_shows (view, "1 Ignored"));

  window_test_close ();
}

static gpointer
work_until_cancelled (ItemJob *job, gpointer data, GError **error)
{
  while (item_job_advance (job, 1, 2, error))
    g_usleep (G_TIME_SPAN_MILLISECOND);

  return NULL;
}

static void
fail_if_done (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  g_assert_not_reached ();
}

static void
note_end (gpointer ended)
{
  *(gboolean *) ended = TRUE;
}

static void
test_cancel (void)
{
  g_autofree char *folder = test_copy_sample ("solarus-0.9");
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkProgressBar *progress;
  gboolean ended = FALSE;

  itemsmith_workspace_run (workspace, "Building…", work_until_cancelled, fail_if_done, &ended,
                           note_end, NULL);
  progress = window_test_find (window, GTK_TYPE_PROGRESS_BAR, "job_progress");
  window_test_wait (gtk_progress_bar_get_fraction (progress) == 0.5);
  window_test_screenshot (window, "job");

  window_test_click (window_test_find (window, GTK_TYPE_BUTTON, "Cancel"));
  window_test_wait (ended && !window_test_shows (window, "Building…"));

  window_test_close ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add_func ("/problems/jump-and-fix", test_jump_and_fix);
  g_test_add_func ("/problems/faulty-files", test_faulty_files);
  g_test_add_func ("/problems/long-list", test_long_list);
  g_test_add_func ("/problems/group-and-ignore", test_group_and_ignore);
  g_test_add_func ("/problems/cancel", test_cancel);

  return window_test_run ();
}
