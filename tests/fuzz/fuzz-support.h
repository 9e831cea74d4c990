/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/games.h"

G_BEGIN_DECLS

/* A project of data/samples, opened where it lies: targets edit it, but never save. */
static inline ItemProject *
fuzz_open_sample (const char *name)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("G_TEST_SRCDIR"), "..", "data", "samples", name, NULL);
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, NULL, NULL, &error);

  g_assert_no_error (error);

  return project;
}

/* @input up to its first NUL. */
static inline char *
fuzz_dup_text (GBytes *input)
{
  gsize size = g_bytes_get_size (input);

  return g_strndup (size > 0 ? g_bytes_get_data (input, NULL) : "", size);
}

G_END_DECLS
