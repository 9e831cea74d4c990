/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define ENLARGEMENT_FACTOR 10
#define N_ENLARGEMENTS 3

/* Makes large projects from those in the corpus. */
typedef struct
{
  const char *game;
  const char *source;
  /* Gives the copy at @path @factor times its items, with their icons or maps. */
  void (*enlarge) (const char *path, guint factor);
  gboolean builds;
  /* A field to type in. */
  const char *key;
} Enlargement;

extern const Enlargement enlargements[N_ENLARGEMENTS];

G_END_DECLS
