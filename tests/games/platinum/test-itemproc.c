/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <sched.h>

#include "support/test-projects.h"

#define DATA "res/items/data"

/* The depfile is build/items.d. */
static char *
itemproc (int status, const char *project, const char *out)
{
  g_autofree char *header = test_write_item_enum (project);
  g_autofree char *data = g_build_filename (project, DATA, NULL);
  g_autofree char *depfile = g_build_filename (project, "build", "items.d", NULL);

  return test_cli (status, "itemproc", "-M", depfile, "-o", out, header, data, NULL);
}

static void
test_same_as_build (void)
{
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *built = test_folder_new ();
  g_autofree char *out = test_folder_new ();
  g_autofree char *said = itemproc (0, project, out);
  g_autoptr (GDir) folder = g_dir_open (out, 0, NULL);
  guint count = 0;

  g_assert_cmpstr (said, ==, "");
  g_free (test_cli (0, "build", project, "-o", built, NULL));
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autoptr (GBytes) ours = test_read (out, name);
      g_autoptr (GBytes) expected = test_read (built, name);

      test_assert_bytes (ours, expected);
    }
  g_assert_cmpuint (count, ==, 11);
}

/* Then no other thread ends the wait of a step. */
static void
test_one_core (void)
{
  cpu_set_t all;
  cpu_set_t one;
  int core = sched_getcpu ();

  CPU_ZERO (&one);
  CPU_SET (core, &one);
  g_assert_no_errno (sched_getaffinity (0, sizeof all, &all));
  g_assert_no_errno (sched_setaffinity (0, sizeof one, &one));
  test_same_as_build ();
  g_assert_no_errno (sched_setaffinity (0, sizeof all, &all));
}

static void
test_depfile (void)
{
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *out = g_build_filename (project, "my #1 $build", NULL);
  g_autofree char *rule = NULL;

  g_free (itemproc (0, project, out));
  rule = test_read_text (project, "build/items.d");
  test_assert_contains (rule, "/my\\ \\#1\\ $$build/pl_item_data.narc ");
  g_assert_true (g_str_has_prefix (strstr (rule, "$$build/"), "$$build/pl_item_data.narc"));
  test_assert_contains (rule, "/item_descriptions.json : ");
  test_assert_contains (rule, "/generated/vars_flags.txt ");
  test_assert_contains (rule, "/item_id_map.h.template ");
  g_assert_true (g_str_has_suffix (rule, "/" DATA "/brass_key.json\n"));
  g_assert_null (strstr (rule, "unused"));
}

static void
test_errors_in_order (void)
{
  static const char *const expected[] = {
    "Did you mean FLAG_OBTAINED_HIDDEN_COVE_TIDE_STONE?",
    "reed_ball.json:",
    "war_drum.json is missing",
    "brass_key.json:",
    "the project has 4 errors",
  };
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *drum = g_build_filename (project, DATA, "war_drum.json", NULL);
  g_autofree char *out = test_folder_new ();
  g_autofree char *said = NULL;
  const char *rest;

  test_replace (project, "include/data/field/hidden_items.h", "_COVE_", "_CAVE_");
  test_replace (project, DATA "/reed_ball.json", "POCKET_BALLS", "POCKET_BELLS");
  g_assert_no_errno (g_unlink (drum));
  test_replace (project, DATA "/brass_key.json", "{", "{,");

  rest = said = itemproc (1, project, out);
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      test_assert_contains (rest, expected[i]);
      rest = strstr (rest, expected[i]);
    }
  test_assert_unchanged (out, "");
}

static void
test_no_data_folder (void)
{
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *data = g_build_filename (project, DATA, NULL);
  g_autofree char *moved = g_build_filename (project, "elsewhere", NULL);
  g_autofree char *said = NULL;

  g_assert_no_errno (g_rename (data, moved));
  said = itemproc (1, project, moved);
  test_assert_contains (said, DATA ": No such file or directory");
}

static void
test_output_in_the_way (void)
{
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *before = NULL;
  g_autofree char *said = NULL;

  test_write_text (out, "item_names.json", "old");
  test_write_text (out, "item_id_map.h/note", "A folder has the name of an output.");
  before = test_fingerprint (out);

  said = itemproc (1, project, out);
  test_assert_contains (said, "item_id_map.h: this is not an ordinary file");
  test_assert_unchanged (out, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/itemproc/same-as-build", test_same_as_build);
  g_test_add_func ("/platinum/itemproc/one-core", test_one_core);
  g_test_add_func ("/platinum/itemproc/depfile", test_depfile);
  g_test_add_func ("/platinum/itemproc/errors-in-order", test_errors_in_order);
  g_test_add_func ("/platinum/itemproc/no-data-folder", test_no_data_folder);
  g_test_add_func ("/platinum/itemproc/output-in-the-way", test_output_in_the_way);

  return g_test_run ();
}
