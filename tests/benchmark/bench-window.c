/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/performance.md describes the measures. */

#include "config.h"

#include "app/shell/itemsmith-environment.h"
#include "app/shell/itemsmith-window.h"
#include "benchmark/enlarge.h"
#include "benchmark/measure.h"
#include "app/window-test.h"

/* The main loop is busy from one poll to the next. Drawing moves the start of that time. */
static gint64 busy_since;
static gint64 drawing_since;
static double longest;

static int
poll_and_time (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  if (busy_since != 0)
    longest = MAX (longest, measure_since (busy_since));

  result = g_poll (fds, n_fds, timeout);
  busy_since = g_get_monotonic_time ();

  return result;
}

static void
on_laid_out (GdkFrameClock *clock)
{
  drawing_since = g_get_monotonic_time ();
}

static void
on_drawn (GdkFrameClock *clock)
{
  if (drawing_since != 0)
    busy_since += g_get_monotonic_time () - drawing_since;
  drawing_since = 0;
}

static void
report (const Enlargement *game, const char *activity)
{
  window_test_settle ();
  g_test_message ("%s, %s: longest stall %.0f ms", game->game, activity, longest);
  longest = 0;
}

static void
bench_stalls (gconstpointer data)
{
  const Enlargement *game = data;
  g_autofree char *path = test_copy_corpus (game->source);
  g_autofree char *out = test_folder_new ();
  g_autoptr (GFile) file = NULL;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GdkFrameClock *clock;
  GtkWindow *window;

  if (path == NULL)
    return;

  game->enlarge (path, ENLARGEMENT_FACTOR);
  file = g_file_new_for_path (path);
  window = window_test_new ();
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect_after (clock, "layout", G_CALLBACK (on_laid_out), NULL);
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_laid_out), NULL);
  g_signal_connect (clock, "after-paint", G_CALLBACK (on_drawn), NULL);
  g_main_context_set_poll_func (NULL, poll_and_time);
  busy_since = 0;
  longest = 0;

  itemsmith_window_open (ITEMSMITH_WINDOW (window), file);
  workspace = window_test_wait_open (window);
  store = itemsmith_workspace_get_store (workspace);
  window_test_wait (item_store_get_uses (store, NULL) != NULL);
  report (game, "loading and scanning");

  window_test_keys ("ctrl+f r e d BackSpace BackSpace BackSpace");
  report (game, "searching");

  if (game->key != NULL)
    {
      window_test_focus_field (workspace, game->key);
      window_test_keys ("End space a b c ctrl+z");
    }
  else
    {
      GtkWidget *map = itemsmith_workspace_show_view (workspace, "map");

      report (game, "showing the map");
      window_test_drag (map, 200, 300, map, 500, 400);
    }
  window_test_wait (!item_store_get_checking (store));
  g_assert_true (item_store_get_unsaved (store));
  report (game, "editing");

  if (game->builds)
    {
      itemsmith_workspace_remember (workspace, "build-folder", out);
      window_test_keys ("ctrl+b");
      window_test_wait (itemsmith_workspace_get_job (workspace) == NULL);
      report (game, "building");
    }

  g_main_context_set_poll_func (NULL, NULL);
  window_test_close ();
}

static void
bench_start (gconstpointer data_folders)
{
  g_autofree char *project = test_corpus_path ("platinum/project");
  const char *ours[] = { g_test_get_filename (G_TEST_BUILT, "first-frame", NULL), project, NULL };
  const char *empty[] = { g_test_get_filename (G_TEST_BUILT, "empty-window", NULL), NULL };
  Cost costs[2];

  if (project == NULL)
    return;

  /* GTest has hidden the system's schemas and icons. */
  g_setenv ("XDG_DATA_DIRS", data_folders, TRUE);
  measure_both (measure_program, ours, empty, 21, costs);
  g_test_message ("Start: %.0f ms against %.0f ms, %.2f×; %.0f MB more", costs[0].milliseconds,
                  costs[1].milliseconds, costs[0].milliseconds / costs[1].milliseconds,
                  costs[0].megabytes - costs[1].megabytes);
}

int
main (int argc, char **argv)
{
  g_autofree char *data_folders = NULL;

  itemsmith_environment_init ();
  data_folders = g_strdup (g_getenv ("XDG_DATA_DIRS"));
  window_test_init (&argc, &argv);

  g_test_add_data_func ("/start", data_folders, bench_start);
  for (guint i = 0; i < N_ENLARGEMENTS; i++)
    {
      g_autofree char *path = g_strconcat ("/stalls/", enlargements[i].game, NULL);

      g_test_add_data_func (path, &enlargements[i], bench_stalls);
    }

  return window_test_run ();
}
