/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>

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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/cli/commands/help", test_help);
  g_test_add_func ("/cli/commands/no-project", test_no_project);
  g_test_add_func ("/cli/commands/json", test_json);

  return g_test_run ();
}
