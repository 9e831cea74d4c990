/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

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

/* The shape of the game's rules: a generated list of items, and a target that only names its path.
 */
static const char meson_rules[] =
  "project('game')\n"
  "subdir('generated')\n"
  "item_icon_narc = custom_target(output: ['item_icon.narc', 'item_icon.naix'],\n"
  "                               command: ['touch', '@OUTPUT@'])\n"
  "custom_target(\n"
  "    output: ['pl_item_data.narc', 'item_names.json'],\n"
  "    command: [\n"
  "        itemproc_exe,\n"
  "        '-M', '@DEPFILE@', '-o', meson.current_build_dir(),\n"
  "        meson.global_build_root() / 'generated/items.h',\n"
  "        meson.current_source_dir() / 'res/items/data',\n"
  "    ],\n"
  "    depends: item_icon_narc[1],\n"
  "    depfile: 'item_data.d',\n"
  ")\n";

static const char meson_list_rule[] =
  "c_consts_generators = [custom_target(\n"
  "    input: 'items.txt', output: 'items.h', capture: true,\n"
  "    command: ['sed', '-e', 's/$/,/', '-e', '1i enum Item {', '-e', '$a };', '@INPUT@'],\n"
  ")]\n";

/* Makes each change that the manual shows as a line with "-" and a line with "+". */
static void
apply_manual (const char *project)
{
  g_autofree char *docs = g_test_build_filename (G_TEST_DIST, "..", "docs", NULL);
  g_autofree char *manual = test_read_text (docs, "platinum-build.md");
  g_auto (GStrv) lines = g_strsplit (manual, "\n", -1);

  for (guint i = 1; lines[i] != NULL; i++)
    if (lines[i - 1][0] == '-' && lines[i][0] == '+')
      test_replace (project, "meson.build", lines[i - 1] + 1, lines[i] + 1);
}

static void
run_in (const char *folder, const char *const *argv)
{
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "src", NULL);
  g_autofree char *path = g_strconcat (programs, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  int status = 0;

  g_spawn_sync (folder, (char **) argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                &status, &error);
  g_assert_no_error (error);
  if (!g_spawn_check_wait_status (status, NULL))
    g_error ("%s failed: %s", argv[0], output);
}

static void
test_documented_meson_change (void)
{
  static const char *const setup[] = { "meson", "setup", "build", NULL };
  static const char *const ninja[] = { "ninja", "-C", "build", "item_names.json", NULL };
  g_autofree char *project = test_copy_sample ("platinum");

  test_write_text (project, "meson.build", meson_rules);
  test_write_text (project, "generated/meson.build", meson_list_rule);
  apply_manual (project);
  run_in (project, setup);
  run_in (project, ninja);

  g_free (test_cli (0, "add", project, "pine_cone", NULL));
  run_in (project, ninja);
  test_assert_file_has (project, "build/item_names.json", "Pine Cone");
}

/* Until 19 May 2026 the game's tool wrote ten files, and read nothing of hidden items. */
static void
test_without_hidden_scripts (void)
{
  static const char *const later[] = { "tools/dataproc/data/hidden_item_scripts.h.template",
                                       "generated/vars_flags.txt",
                                       "include/data/field/hidden_items.h" };
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *said = NULL;
  g_autofree char *rule = NULL;
  g_autofree char *outputs = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (later); i++)
    {
      g_autofree char *path = g_build_filename (project, later[i], NULL);

      g_assert_no_errno (g_unlink (path));
    }

  g_free (itemproc (0, project, out));
  rule = test_read_text (project, "build/items.d");
  outputs = test_fingerprint (out);
  test_assert_contains (outputs, "item_mail_list.h");
  g_assert_null (strstr (outputs, "hidden_item"));
  g_assert_null (strstr (rule, "hidden_item"));

  test_write_text (project, "res/items/meson.build", "output: ['hidden_item_scripts.h']");
  said = itemproc (1, project, out);
  test_assert_contains (said, "hidden_item_scripts.h.template");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/itemproc/same-as-build", test_same_as_build);
  g_test_add_func ("/platinum/itemproc/depfile", test_depfile);
  g_test_add_func ("/platinum/itemproc/errors-in-order", test_errors_in_order);
  g_test_add_func ("/platinum/itemproc/no-data-folder", test_no_data_folder);
  g_test_add_func ("/platinum/itemproc/output-in-the-way", test_output_in_the_way);
  g_test_add_func ("/platinum/itemproc/documented-meson-change", test_documented_meson_change);
  g_test_add_func ("/platinum/itemproc/without-hidden-scripts", test_without_hidden_scripts);

  return g_test_run ();
}
