/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/games.h"
#include "games/solarus/solarus-ini-project.h"
#include "model/item-value.h"
#include "support/test-support.h"

G_BEGIN_DECLS

static inline ItemProject *
ini_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (SOLARUS_IS_INI_PROJECT (project));

  return project;
}

/* A lone item file. */
static inline ItemProject *
ini_open_text (const char *text)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "items.dat", NULL);

  test_write_text (path, NULL, text);

  return ini_open (path);
}

static inline char *
ini_copy_sample (void)
{
  return test_copy (
    g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "solarus-0.9", NULL));
}

static inline char *
ini_get (ItemProject *project, const char *id, const char *key)
{
  return item_value_to_json (item_record_get (item_project_find (project, id, NULL),
                                              item_project_find_field (project, key, NULL)));
}

static inline char *
ini_check (ItemProject *project)
{
  g_autoptr (GPtrArray) findings = item_project_check (project, NULL);

  return item_diagnostics_to_string (findings);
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
