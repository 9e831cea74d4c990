/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-check.h"
#include "model/core/item-ignore.h"
#include "support/test-projects.h"

#define SCRIPT "src/my code.c"

/* A checkout in which two files use items that do not exist. */
static char *
copy_faulty_sample (void)
{
  char *folder = test_copy_sample ("platinum");

  g_free (test_cli (0, "add", folder, "moss", NULL));
  test_write_text (folder, SCRIPT, "u16 item = ITEM_MOSS;\n");
  test_write_text (folder, "src/other.c", "u16 item = ITEM_MOSS;\n");
  g_free (test_cli (0, "remove", folder, "moss", NULL));

  return folder;
}

static void
test_one_and_all (void)
{
  g_autofree char *folder = copy_faulty_sample ();
  g_autofree char *before = test_fingerprint (folder);
  g_autofree char *json = test_cli (1, "check", folder, "--json", NULL);
  g_autofree char *left = NULL;

  test_assert_contains (json, "\"rule\":\"unknown-item\"");

  g_free (test_cli (0, "ignore", folder, "unknown-item", SCRIPT, NULL));
  test_assert_file_has (folder, ITEM_IGNORE_FILE, "version 1\nunknown-item '" SCRIPT "'\n");
  left = test_cli (1, "check", folder, NULL);
  test_assert_contains (left, "src/other.c");
  g_assert_null (strstr (left, SCRIPT));

  g_free (test_cli (0, "ignore", folder, "unknown-item", NULL));
  g_free (test_cli (0, "check", folder, NULL));

  g_free (test_cli (0, "ignore", folder, "unknown-item", "--stop", NULL));
  g_free (test_cli (1, "ignore", folder, "unknown-item", "--stop", NULL));
  g_free (test_cli (0, "ignore", folder, "unknown-item", SCRIPT, "--stop", NULL));
  test_assert_unchanged (folder, before);
}

static void
test_wrong_output_stays (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GPtrArray) findings = NULL;
  const ItemDiagnostic *finding;

  test_replace (folder, "res/items/data/dew_tonic.json", "HOLD_EFFECT_NONE", "HOLD_EFFECT_NOEN");
  project = test_open (folder);
  findings = item_project_check (project, NULL);
  finding = findings->pdata[0];

  g_free (test_cli (1, "ignore", folder, finding->rule->name, NULL));
  test_write_text (folder, ITEM_IGNORE_FILE, finding->rule->name);
  g_free (test_cli (1, "check", folder, NULL));
}

static void
test_as_typed (void)
{
  const char *typed =
    "\xef\xbb\xbfVersion 1\r\n\r\n# Ours.\r\nunknown-item\t\"" SCRIPT "\"  # For now.";
  g_autofree char *folder = copy_faulty_sample ();
  g_autofree char *expected = g_strconcat (typed, "\r\nunknown-item src/other.c\r\n", NULL);
  g_autofree char *text = NULL;

  test_write_text (folder, ITEM_IGNORE_FILE, typed);
  g_free (test_cli (0, "ignore", folder, "unknown-item", "src/other.c", NULL));
  g_free (test_cli (0, "check", folder, NULL));
  text = test_read_text (folder, ITEM_IGNORE_FILE);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_later_version (void)
{
  g_autofree char *folder = copy_faulty_sample ();
  g_autofree char *findings = NULL;
  g_autofree char *before = NULL;

  test_write_text (folder, ITEM_IGNORE_FILE, "version 2\nunknown-item\n");
  before = test_fingerprint (folder);
  findings = test_cli (1, "check", folder, NULL);
  test_assert_contains (findings,
                        ITEM_IGNORE_FILE ":1:1: warning: This file is for a later version");
  g_free (test_cli (1, "ignore", folder, "unknown-item", SCRIPT, NULL));
  test_assert_unchanged (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/ignore/one-and-all", test_one_and_all);
  g_test_add_func ("/model/ignore/wrong-output-stays", test_wrong_output_stays);
  g_test_add_func ("/model/ignore/as-typed", test_as_typed);
  g_test_add_func ("/model/ignore/later-version", test_later_version);

  return g_test_run ();
}
