/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <unistd.h>

#include "support/test-projects.h"

static void
test_help (void)
{
  g_autofree char *help = test_cli (0, "--help", NULL);
  g_autofree char *version = test_cli (0, "--version", NULL);
  g_autoptr (GRegex) usage =
    g_regex_new ("^  ([a-z-]+)(?: ([a-z]+))? ", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  test_assert_contains (version, PACKAGE_VERSION);
  g_assert_true (g_regex_match (usage, help, 0, &match));
  do
    {
      g_auto (GStrv) words = g_match_info_fetch_all (match);
      gboolean two = words[2] != NULL;
      g_autofree char *said =
        test_cli (0, words[1], two ? words[2] : "--help", two ? "--help" : NULL, NULL);

      test_assert_contains (said, words[1]);
      g_free (test_cli (2, words[1], words[2], NULL));
    }
  while (g_match_info_next (match, NULL));
}

static void
test_no_project (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *said = test_cli (1, "list", folder, NULL);

  test_assert_contains (said, "generated/items.txt");
  test_assert_contains (said, "Bootup.pack");
  g_free (test_cli (2, "lsit", folder, NULL));
}

static void
test_json (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *text = test_cli (0, "list", folder, "--json", NULL);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *tonic = json_array_get_object_element (json_node_get_array (root), 3);
  JsonObject *parameters = json_object_get_object_member (tonic, "itemUseParams");

  g_assert_cmpuint (json_array_get_length (json_node_get_array (root)), ==, 21);
  g_assert_cmpstr (json_object_get_string_member (tonic, "id"), ==, "ITEM_DEW_TONIC");
  g_assert_cmpint (json_object_get_int_member (parameters, "hpRestored"), ==, 30);
  g_assert_cmpuint (json_object_get_size (parameters), ==, 32);
}

static void
assert_says (char *output, const char *part)
{
  g_autofree char *taken = output;

  test_assert_contains (taken, part);
}

static void
test_fix_takes_no_guess (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  g_free (test_cli (0, "remove", folder, "sun_tonic", NULL));
  g_free (test_cli (0, "add", folder, "sun_tunic", NULL));
  assert_says (test_cli (1, "check", folder, "--fix", NULL), "Did you mean ITEM_SUN_TUNIC?");
  test_assert_file_has (folder, "include/data/mart_items.h", "ITEM_SUN_TONIC");
}

static void
test_rename_keeps_mode (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *plum = g_build_filename (folder, "data/items/plum.lua", NULL);
  g_autofree char *fig = g_build_filename (folder, "data/items/fig.lua", NULL);
  GStatBuf info;

  g_assert_no_errno (g_chmod (plum, 0600));
  g_free (test_cli (0, "rename", folder, "plum", "fig", NULL));
  g_assert_no_errno (g_stat (fig, &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0600);

  g_assert_no_errno (g_rename (fig, plum));
  g_assert_no_errno (symlink ("plum.lua", fig));
  assert_says (test_cli (1, "rename", folder, "fig", "date", NULL), "symbolic link");
}

static void
test_refusals (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *list = g_build_filename (folder, "generated/items.txt", NULL);
  g_autofree char *sprite = g_build_filename (folder, "res/items/icons/tm.png", NULL);
  g_autofree char *png = g_build_filename (folder, "icon.png", NULL);
  g_autofree char *before = test_fingerprint (folder);

  assert_says (test_cli (1, "export", folder, "-o", list, NULL), "not replaced");
  assert_says (test_cli (1, "icon", "export", folder, "dew_tonic", sprite, NULL), "not replaced");
  assert_says (test_cli (1, "icon", "export", folder, "dew_tonic", png, "--variant=2", NULL),
               "variant 2");
  assert_says (test_cli (1, "set", folder, "dew_tonic", "name=\"a\\u0000b\"", NULL), "NUL byte");
  assert_says (test_cli (1, "set", folder, "dew_tonic", "description=[\"a\",]", NULL),
               "list of lines");
  test_assert_unchanged (folder, before);
}

static void
test_odd_members (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *twin = test_copy_sample ("platinum");
  const char *tonic = "res/items/data/dew_tonic.json";

  test_replace (folder, tonic, "250,", "\"250\",");
  assert_says (test_cli (1, "get", folder, "dew_tonic", "price", NULL), "dew_tonic.json:14");

  test_replace (twin, "include/constants/items.h", "#define POCKET_MEDICINE",
                "#define POCKET_MEDICINE (u8)");
  assert_says (test_cli (1, "check", twin, NULL), "POCKET_MEDICINE at include/constants/items.h:");
}

static void
test_remove_ini_item (void)
{
  g_autofree char *folder = test_copy_sample ("solarus-0.9");

  assert_says (test_cli (0, "remove", folder, "sling", NULL), "items.dat:");
}

/* French has a translation, and a comma in its numbers. */
static void
test_locale (void)
{
  g_autofree char *locales = test_folder_new ();
  g_autofree char *french = g_build_filename (locales, "fr_FR.UTF-8", NULL);
  g_autoptr (GSubprocess) localedef = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "localedef",
                                                        "-i", "fr_FR", "-f", "UTF-8", french, NULL);
  g_auto (GStrv) written = g_new0 (char *, 3);
  g_auto (GStrv) printed = g_new0 (char *, 3);
  g_autofree char *said = NULL;

  if (localedef == NULL || !g_subprocess_wait_check (localedef, NULL, NULL))
    {
      g_test_skip ("The sources of the French locale are not installed");
      return;
    }

  g_setenv ("LOCPATH", locales, TRUE);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *samples = test_copy_sample ("");
      g_autofree char *previous = g_get_current_dir ();

      g_setenv ("LC_ALL", i == 0 ? "C.UTF-8" : "fr_FR.UTF-8", TRUE);
      g_assert_no_errno (g_chdir (samples));
      test_write_text (samples, "floats.yml", "{a: 1.5}");
      g_free (test_cli (0, "convert", "floats.yml", "again.yml", NULL));
      g_free (test_cli (0, "add", "platinum", "moss", NULL));
      g_free (test_cli (0, "build", "platinum", "-o", "built", NULL));
      g_free (test_cli (0, "export", "solarus-0.9", "-o", "table.csv", NULL));
      g_free (test_cli (0, "upgrade", "solarus-0.9", "-o", "upgraded", NULL));
      g_free (test_cli (0, "add", "solarus", "pearl", NULL));
      printed[i] = test_cli (0, "check", "solarus", "--json", NULL);
      written[i] = test_fingerprint (samples);
      g_free (said);
      said = test_cli (0, "check", "solarus", NULL);
      g_assert_no_errno (g_chdir (previous));
    }

  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LOCPATH");
  test_assert_contains (said, "n’a pas d’animation");
  g_assert_cmpstr (written[1], ==, written[0]);
  g_assert_cmpstr (printed[1], ==, printed[0]);
}

/* What bash offers after @words, the last of which is being typed. */
static char *
complete (const char *words)
{
  const char *script = ". \"$1\"; COMP_WORDS=(\"$2\" $3); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                       "_itemsmith_cli \"$2\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; "
                       "printf %s \"${COMPREPLY[*]}\"";
  const char *argv[] = { "bash",
                         "-c",
                         script,
                         "bash",
                         g_test_get_filename (G_TEST_DIST, "..", "data", "itemsmith-cli.bash",
                                              NULL),
                         g_test_get_filename (G_TEST_BUILT, "..", "src", "itemsmith-cli", NULL),
                         words,
                         NULL };
  char *output = NULL;

  g_assert_true (g_spawn_sync (g_test_get_filename (G_TEST_DIST, "..", "data", "samples", NULL),
                               (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                               NULL, NULL));

  return output;
}

static void
test_completion (void)
{
  static const char *const cases[][2] = {
    { "con", "convert confirm" },
    { "icon e", "export" },
    { "check solarus --f", "--fix" },
    { "get solarus se", "seed_pouch seeds" },
    { "convert a b --platform s", "switch" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *offered = complete (cases[i][0]);

      g_assert_cmpstr (offered, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/cli/commands/help", test_help);
  g_test_add_func ("/cli/commands/no-project", test_no_project);
  g_test_add_func ("/cli/commands/json", test_json);
  g_test_add_func ("/cli/commands/fix-takes-no-guess", test_fix_takes_no_guess);
  g_test_add_func ("/cli/commands/rename-keeps-mode", test_rename_keeps_mode);
  g_test_add_func ("/cli/commands/refusals", test_refusals);
  g_test_add_func ("/cli/commands/odd-members", test_odd_members);
  g_test_add_func ("/cli/commands/remove-ini-item", test_remove_ini_item);
  g_test_add_func ("/cli/commands/locale", test_locale);
  g_test_add_func ("/cli/commands/completion", test_completion);

  return g_test_run ();
}
