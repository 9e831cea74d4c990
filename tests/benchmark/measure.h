/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  double milliseconds;
  /* The peak resident size, for a program. */
  double megabytes;
} Cost;

typedef Cost (*MeasureFunc) (gconstpointer data);

/* Runs a program to its successful end. It is a MeasureFunc for an argument vector. */
Cost measure_program (gconstpointer argv);

/* The medians of @n_runs of @func, on @a and on @b in turns. */
void measure_both (MeasureFunc func, gconstpointer a, gconstpointer b, guint n_runs, Cost costs[2]);

double measure_median (GArray *doubles);
double measure_since (gint64 monotonic_time);

/* The path that the environment variable @name gives. Without one, the test is skipped. */
const char *measure_get_peer (const char *name);

G_END_DECLS
