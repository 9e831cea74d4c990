/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/games.h"
#include "games/solarus/ini/solarus-ini-project.h"
#include "model/core/item-value.h"
#include "support/test-projects.h"

G_BEGIN_DECLS

/* A lone item file. */
static inline ItemProject *
ini_open_text (const char *text)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "items.dat", NULL);

  test_write_text (path, NULL, text);

  return test_open (path);
}

/* The rows of a corpus table, each a GHashTable by column. */
static inline GPtrArray *
ini_read_table (const char *folder, const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  g_autofree char *text = test_read_text (folder, name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (GStrv) columns = g_strsplit (lines[0], "\t", -1);

  for (guint i = 1; lines[i] != NULL && lines[i][0] != '\0'; i++)
    {
      GHashTable *row = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);

      for (guint j = 0; columns[j] != NULL; j++)
        g_hash_table_insert (row, g_strdup (columns[j]), g_strdup (cells[j]));
      g_ptr_array_add (rows, row);
    }

  return rows;
}

G_END_DECLS
