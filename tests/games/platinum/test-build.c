/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/core/item-check.h"
#include "support/test-projects.h"

#define POTION "res/items/data/potion.json"

/* Headers are compared after their opening comment. */
static void
assert_same_output (const char *folder, const char *expected_folder, const char *name)
{
  g_autoptr (GBytes) expected = test_read (expected_folder, name);
  g_autoptr (GBytes) built = test_read (folder, name);
  const char *data = g_bytes_get_data (built, NULL);
  gsize start = g_str_has_suffix (name, ".h") ? strstr (data, "*/\n") + strlen ("*/\n") - data : 0;

  g_test_message ("%s", name);
  g_assert_cmpmem (data + start, g_bytes_get_size (built) - start,
                   g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));
}

static guint
assert_outputs (const char *folder, const char *expected_folder)
{
  g_autoptr (GDir) dir = g_dir_open (expected_folder, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        {
          assert_same_output (folder, expected_folder, name);
          count++;
        }
    }

  return count;
}

static void
assert_index (const char *folder, const char *expected_folder)
{
  g_autofree char *expected = test_read_text (expected_folder, "item_icon.naix.tsv");
  g_autofree char *header = test_read_text (folder, "item_icon.naix");
  g_auto (GStrv) rows = g_strsplit (g_strdelimit (g_strchomp (expected), "\t", ' '), "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      g_autofree char *line = g_strdup_printf ("#define %s\n", rows[i]);

      test_assert_contains (header, line);
    }
}

static void
assert_builds (const char *project, const char *relative)
{
  g_autofree char *expected = test_corpus_path (relative);
  g_autofree char *out = test_folder_new ();

  g_free (test_cli (0, "build", project, "-o", out, NULL));
  g_assert_cmpuint (assert_outputs (out, expected), ==, 12);
  assert_index (out, expected);
}

static void
test_retail (void)
{
  g_autofree char *project = test_corpus_path ("platinum/project");

  if (project != NULL)
    assert_builds (project, "platinum/expected");
}

static void
test_modded (void)
{
  g_autofree char *project = test_copy_corpus ("platinum/project");
  g_autofree char *overlay = NULL;

  if (project == NULL)
    return;

  overlay = test_corpus_path ("platinum/modded/overlay");
  test_copy_into (overlay, project);
  assert_builds (project, "platinum/modded/expected");
}

static void
test_itemproc (void)
{
  g_autofree char *project = test_copy_corpus ("platinum/project");
  g_autofree char *out = test_folder_new ();
  g_autofree char *depfile = g_build_filename (out, "items.d", NULL);
  g_autofree char *expected = NULL;
  g_autofree char *header = NULL;
  g_autofree char *data = NULL;
  g_autofree char *failure = NULL;

  if (project == NULL)
    return;

  expected = test_corpus_path ("platinum/expected");
  header = test_write_item_enum (project);
  data = g_build_filename (project, "res", "items", "data", NULL);

  /* An error for check, but it makes no output of itemproc wrong. */
  test_replace (project, "include/data/mart_items.h", "ITEM_AIR_MAIL", "ITEM_AIR_MAIIL");
  g_free (test_cli (0, "itemproc", "-M", depfile, "-o", out, header, data, NULL));
  g_assert_cmpuint (assert_outputs (out, expected), ==, 11);
  test_assert_file_has (depfile, NULL, "pl_item_data.narc");
  test_assert_file_has (depfile, NULL, "/potion.json");

  test_replace (project, POTION, "\"price\": 300", "\"price\": 70000");
  failure = test_cli (1, "itemproc", "-M", depfile, "-o", out, header, data, NULL);
  test_assert_contains (failure, "potion.json:15");
  g_assert_cmpuint (assert_outputs (out, expected), ==, 11);
}

static guint
build (const char *folder, const char *out, ItemJob *job, GError **error)
{
  g_autoptr (ItemProject) project = test_open (folder);
  g_auto (ItemBuildReport) report = { 0 };

  item_project_build (project, out, &report, job, error);

  return report.n_written;
}

static void
test_only_what_changed (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *names = g_build_filename (out, "item_names.json", NULL);
  GStatBuf before;
  GStatBuf after;

  g_assert_cmpuint (build (folder, out, NULL, NULL), ==, 13);
  g_assert_no_errno (g_stat (names, &before));
  g_assert_cmpuint (build (folder, out, NULL, NULL), ==, 0);

  test_set (folder, "ITEM_DEW_TONIC", "price", "1");
  g_assert_cmpuint (build (folder, out, NULL, NULL), ==, 1);
  g_assert_no_errno (g_stat (names, &after));
  g_assert_cmpuint (before.st_ino, ==, after.st_ino);
}

static void
test_broken_shop_stops_no_build (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *said = NULL;

  test_write_text (folder, "include/data/mart_items.h", "/* This comment is never closed.\n");
  g_free (test_cli (1, "check", folder, NULL));

  said = test_cli (0, "build", folder, "-o", out, NULL);
  test_assert_contains (said, "Built 13 files");
}

static void
test_errors_touch_nothing (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *before = NULL;
  g_autofree char *said = NULL;

  build (folder, out, NULL, NULL);
  before = test_fingerprint (out);
  test_set (folder, "ITEM_WAR_DRUM", "name", "Drum");
  test_replace (folder, "res/items/data/dew_tonic.json", "250", "250,");
  test_replace (folder, "res/items/data/tm01.json", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NOEN");

  said = test_cli (1, "build", folder, "-o", out, NULL);
  test_assert_contains (said, "dew_tonic.json:14");
  test_assert_contains (said, "tm01.json:16");
  test_assert_contains (said, "did you mean HOLD_EFFECT_NONE?");
  test_assert_unchanged (out, before);
}

static void
test_cancel (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autoptr (ItemJob) job = item_job_new ();
  g_autoptr (GError) error = NULL;

  item_job_cancel (job);
  build (folder, out, job, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  test_assert_unchanged (out, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/build/retail", test_retail);
  g_test_add_func ("/platinum/build/modded", test_modded);
  g_test_add_func ("/platinum/build/itemproc", test_itemproc);
  g_test_add_func ("/platinum/build/only-what-changed", test_only_what_changed);
  g_test_add_func ("/platinum/build/errors-touch-nothing", test_errors_touch_nothing);
  g_test_add_func ("/platinum/build/broken-shop", test_broken_shop_stops_no_build);
  g_test_add_func ("/platinum/build/cancel", test_cancel);

  return g_test_run ();
}
