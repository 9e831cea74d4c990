/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/platinum/uses/platinum-hidden.h"
#include "support/test-projects.h"

#define FLAGS_PATH "generated/vars_flags.txt"

/* -1 if the family has no such member. */
static gint64
get_value (const char *root, PlatinumFamilyId family, const char *name)
{
  g_autoptr (ItemFiles) files = item_files_new (root);
  g_autoptr (PlatinumConstants) constants = platinum_constants_new (files, NULL);
  const PlatinumConstant *member =
    platinum_family_lookup (platinum_constants_get (constants, family), name);

  return member != NULL ? member->value : -1;
}

static char *
check (const char *root, guint *n_scripts)
{
  g_autoptr (ItemFiles) files = item_files_new (root);
  g_autoptr (PlatinumConstants) constants = platinum_constants_new (files, NULL);
  g_autoptr (GPtrArray) diagnostics = item_diagnostics_new ();
  g_autoptr (GPtrArray) errors = item_diagnostics_new ();

  platinum_constants_check (constants, diagnostics);
  platinum_hidden_check (files, constants, diagnostics);
  if (n_scripts != NULL)
    *n_scripts = platinum_hidden_count_scripts (files, constants, errors);
  return item_diagnostics_to_string (diagnostics);
}

static void
test_renumbered (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *found = NULL;

  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_ITEM_RANGE, "FIRST_MAIL_IDX"), ==, 14);

  test_replace (root, PLATINUM_ITEM_LIST_PATH, "ITEM_REED_BALL",
                "# ITEM_GONE\nITEM_NEW\nITEM_REED_BALL");
  test_replace (
    root, PLATINUM_ITEM_CONSTANTS_PATH, "#define POCKET_MAIL 5",
    "// #define POCKET_OLD 5\n#define POCKET_MAIL (POCKET_TOYS + 1)\n#define POCKET_TOYS (1 << 3)\n"
    "#if 0\n#define POCKET_MAIL 3\n#endif\n#define POCKET_NAME \"it's\"\n#define POCKET_OF(x) x");

  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_ITEM_RANGE, "FIRST_MAIL_IDX"), ==, 15);
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_TOYS"), ==, 8);
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_MAIL"), ==, 9);
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_OLD"), ==, -1);
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_NAME"), ==, -1);
  found = check (root, NULL);
  g_assert_cmpstr (found, ==, "");
}

static void
test_self_reference (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *found = NULL;

  test_replace (root, PLATINUM_ITEM_CONSTANTS_PATH, "POCKET_MAIL 5",
                "POCKET_MAIL (POCKET_MAIL + POCKET_MAIL)");
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_MAIL"), ==, -1);
  g_assert_cmpint (get_value (root, PLATINUM_FAMILY_POCKET, "POCKET_KEY_ITEMS"), ==, 7);
  found = check (root, NULL);
  test_assert_contains (found,
                        "items.h:11:9: warning: POCKET_MAIL: The expression refers to itself");
}

static void
test_script_count (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  guint count = 0;

  g_free (check (root, &count));
  g_assert_cmpuint (count, ==, 3);

  test_replace (root, PLATINUM_HIDDEN_PATH, "HIDDEN_ITEM_ENTRY(ITEM_TIDE",
                "// HIDDEN_ITEM_ENTRY(ITEM_TIDE");
  test_replace (root, PLATINUM_HIDDEN_PATH, "};",
                "#if 0\nHIDDEN_ITEM_ENTRY(ITEM_TM01, 1, 0, FLAG_SPARE_HIDDEN_ITEM),\n#endif\n};");
  g_free (check (root, &count));
  g_assert_cmpuint (count, ==, 2);

  test_replace (root, PLATINUM_HIDDEN_PATH, "#if 0", "#if 1");
  g_free (check (root, &count));
  g_assert_cmpuint (count, ==, 4);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *path, *find, *replace, *expected;
  } faults[] = {
    { PLATINUM_ITEM_LIST_PATH, "ITEM_SUN_TONIC", "ITEM_REED_BALL",
      "items.txt:5:1: error: ITEM_REED_BALL is already defined on line 2" },
    { PLATINUM_ITEM_CONSTANTS_PATH, "#define POCKET_MAX", "/* #define POCKET_MAX",
      "items.h:14:1: error: The comment is never closed" },
    { FLAGS_PATH, "HIDDEN_ITEM_FLAGS_END", "LAST", "error: HIDDEN_ITEM_FLAGS_END is missing" },
    { PLATINUM_HIDDEN_PATH, "(ITEM_AMBER_LUMP", "(ITEM_AMBER_LUMB",
      ":9:23: error: ITEM_AMBER_LUMB is not in generated/items.txt. Did you mean ITEM_AMBER_LUMP?" },
    { PLATINUM_HIDDEN_PATH, "(ITEM_AMBER_LUMP", "(ITEM_UNUSED_12",
      ":9:23: warning: ITEM_UNUSED_12 is not an item" },
    { PLATINUM_HIDDEN_PATH, "3, 2,", "256, 2,",
      ":10:40: error: quantity: 256 is not a number from 1 to 255" },
    { PLATINUM_HIDDEN_PATH, "3, 2,", "3, 3,", ":10:43: warning: range: 3" },
    { PLATINUM_HIDDEN_PATH, "3, 2,", "3,", ":10:5: error: Expected HIDDEN_ITEM_ENTRY(" },
    { PLATINUM_HIDDEN_PATH, "FLAG_OBTAINED_HIDDEN_COVE_TIDE_STONE", "FLAG_NONE",
      "error: FLAG_NONE is not between" },
    { PLATINUM_HIDDEN_PATH, "COVE_TIDE_STONE", "BEACH_AMBER_LUMP",
      "warning: Line 9 has the same flag" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *root = test_copy_sample ("platinum");
      g_autofree char *found = NULL;

      test_replace (root, faults[i].path, faults[i].find, faults[i].replace);
      found = check (root, NULL);
      test_assert_contains (found, faults[i].expected);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/constants/renumbered", test_renumbered);
  g_test_add_func ("/platinum/constants/self-reference", test_self_reference);
  g_test_add_func ("/platinum/constants/script-count", test_script_count);
  g_test_add_func ("/platinum/constants/faults", test_faults);
  return g_test_run ();
}
