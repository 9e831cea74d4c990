/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/performance.md describes the measures. */

#include "config.h"

#include <errno.h>
#include <time.h>

#include "app/shell/itemsmith-environment.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-window.h"
#include "benchmark/enlarge.h"
#include "benchmark/measure.h"
#include "app/window-test.h"

/* A moment by the clock, and by the time that the main thread has computed. The second does not
 * count waiting for a processor, and so can be trusted on a busy machine. */
typedef struct
{
  double clock;
  double processor;
} Times;

/* The main loop is busy from one poll to the next. Drawing moves the start of that time. */
static Times busy_since;
static Times drawing_since;
static Times longest;

static Times
get_times (void)
{
  struct timespec spent;

  g_assert_no_errno (clock_gettime (CLOCK_THREAD_CPUTIME_ID, &spent));

  return (Times){ (double) g_get_monotonic_time () / 1e3,
                  (double) spent.tv_sec * 1e3 + (double) spent.tv_nsec / 1e6 };
}

static int
poll_and_time (GPollFD *fds, guint n_fds, int timeout)
{
  Times now = get_times ();
  int result, poll_errno;

  longest.clock = MAX (longest.clock, now.clock - busy_since.clock);
  longest.processor = MAX (longest.processor, now.processor - busy_since.processor);

  result = g_poll (fds, n_fds, timeout);
  poll_errno = errno;
  busy_since = get_times ();

  /* The main loop must see that a signal has interrupted it, and not take that for a failure. */
  errno = poll_errno;

  return result;
}

static void
on_laid_out (GdkFrameClock *clock)
{
  drawing_since = get_times ();
}

static void
on_drawn (GdkFrameClock *clock)
{
  Times now = get_times ();

  if (drawing_since.clock == 0)
    return;

  busy_since.clock += now.clock - drawing_since.clock;
  busy_since.processor += now.processor - drawing_since.processor;
  drawing_since = (Times){ 0 };
}

static void
report (const char *activity)
{
  window_test_settle ();
  g_test_message ("%s, %s: longest stall %.0f ms, %.0f ms of processor time", g_test_get_path (),
                  activity, longest.clock, longest.processor);
  longest = (Times){ 0 };
}

/* Lists the corpus's game under Game Folders, so that names and prices are loaded. */
static void
set_game_folder (void)
{
  g_autofree char *folder = test_copy_corpus ("botw/assembled/game-wiiu");
  g_autofree char *overlay = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  const char *const folders[] = { folder, NULL };

  test_copy_into (overlay, folder);
  g_settings_set_value (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS,
                        g_variant_new_bytestring_array (folders, -1));
}

static void
measure_stalls (const Enlargement *game, guint factor)
{
  g_autofree char *path = test_copy_corpus (game->source);
  g_autofree char *out = test_folder_new ();
  g_autoptr (GFile) file = NULL;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GdkFrameClock *clock;
  GtkWindow *window;

  if (path == NULL)
    return;

  if (factor > 1)
    game->enlarge (path, factor);
  set_game_folder ();
  file = g_file_new_for_path (path);
  window = window_test_new ();
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect_after (clock, "layout", G_CALLBACK (on_laid_out), NULL);
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_laid_out), NULL);
  g_signal_connect (clock, "after-paint", G_CALLBACK (on_drawn), NULL);
  g_main_context_set_poll_func (NULL, poll_and_time);
  busy_since = get_times ();
  longest = (Times){ 0 };

  itemsmith_window_open (ITEMSMITH_WINDOW (window), file);
  workspace = window_test_wait_open (window);
  store = itemsmith_workspace_get_store (workspace);
  window_test_wait (item_store_get_scan (store) != NULL);
  report ("loading and scanning");

  window_test_keys ("ctrl+f r e d BackSpace BackSpace BackSpace");
  report ("searching");

  if (game->key != NULL)
    {
      window_test_focus_field (workspace, game->key);
      report ("showing an item");
      window_test_keys ("End space a b c ctrl+z");
    }
  else
    {
      GtkWidget *map = itemsmith_workspace_show_view (workspace, "map");

      report ("showing the map");
      window_test_drag (map, 200, 300, map, 500, 400);
    }
  window_test_wait (!item_store_get_checking (store));
  g_assert_true (item_store_get_unsaved (store));
  report ("editing");

  if (game->builds)
    {
      itemsmith_workspace_remember (workspace, "build-folder", out);
      window_test_keys ("ctrl+b");
      window_test_wait (itemsmith_workspace_get_job (workspace) == NULL);
      report ("building");
    }

  g_main_context_set_poll_func (NULL, NULL);
  window_test_close ();
}

static void
bench_retail (gconstpointer game)
{
  measure_stalls (game, 1);
}

static void
bench_enlarged (gconstpointer game)
{
  measure_stalls (game, ENLARGEMENT_FACTOR);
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
      g_autofree char *retail = g_strconcat ("/retail/", enlargements[i].game, NULL);
      g_autofree char *enlarged = g_strconcat ("/enlarged/", enlargements[i].game, NULL);

      g_test_add_data_func (retail, &enlargements[i], bench_retail);
      g_test_add_data_func (enlarged, &enlargements[i], bench_enlarged);
    }

  return window_test_run ();
}
