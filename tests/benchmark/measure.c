/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "benchmark/measure.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define KILOBYTES_PER_MEGABYTE 1024.0

double
measure_since (gint64 monotonic_time)
{
  return (double) (g_get_monotonic_time () - monotonic_time) / G_TIME_SPAN_MILLISECOND;
}

Cost
measure_program (gconstpointer argv)
{
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  int status;
  GPid pid;

  g_assert_true (g_spawn_async (NULL, (char **) argv, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN |
                                  G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL |
                                  G_SPAWN_SEARCH_PATH,
                                NULL, NULL, &pid, NULL));
  g_assert_no_errno (wait4 (pid, &status, 0, &usage));
  g_assert_cmpint (status, ==, 0);

  return (Cost){ measure_since (start), usage.ru_maxrss / KILOBYTES_PER_MEGABYTE };
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
measure_median (GArray *doubles)
{
  g_array_sort (doubles, compare);

  return g_array_index (doubles, double, doubles->len / 2);
}

void
measure_both (MeasureFunc func, gconstpointer a, gconstpointer b, guint n_runs, Cost costs[2])
{
  g_autoptr (GArray) times_a = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) times_b = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < n_runs; i++)
    {
      costs[0] = func (a);
      costs[1] = func (b);
      g_array_append_val (times_a, costs[0].milliseconds);
      g_array_append_val (times_b, costs[1].milliseconds);
    }

  costs[0].milliseconds = measure_median (times_a);
  costs[1].milliseconds = measure_median (times_b);
}

const char *
measure_get_peer (const char *name)
{
  if (g_getenv (name) == NULL)
    g_test_skip_printf ("$%s is not set", name);

  return g_getenv (name);
}
