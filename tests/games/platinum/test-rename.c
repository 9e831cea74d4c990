/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/games.h"
#include "model/core/item-check.h"
#include "model/core/item-edit.h"
#include "model/disk/item-save.h"
#include "support/test-projects.h"

/* Renames on disk, and returns the notes. */
static char *
rename_item (const char *root, const char *id, const char *name, GError **error)
{
  g_autoptr (ItemProject) project = games_open (root, NULL, NULL, NULL);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Test");
  g_autofree char *new_id = item_edit_rename (edit, id, name, NULL, error);

  if (new_id == NULL)
    return NULL;

  g_assert_true (item_edit_save (edit, NULL));
  return item_diagnostics_to_string (item_edit_get_notes (edit));
}

static void
assert_file (const char *root, const char *path, const char *expected)
{
  g_autofree char *text = test_read_text (root, path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_whole_checkout (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GPtrArray) diagnostics = NULL;
  g_autofree char *notes = NULL;

  test_write_text (root, "docs/a.md",
                   "ITEM_DEW_TONIC\r\nGBA_ITEM_DEW_TONIC ITEM_DEW_TONICS (ITEM_DEW_TONIC)");
  test_write_text (root, "out/build.ninja", "ITEM_DEW_TONIC");
  notes = rename_item (root, "dew_tonic", "morning dew", NULL);

  g_assert_cmpstr (notes, ==, "");
  assert_file (root, "docs/a.md",
               "ITEM_MORNING_DEW\r\nGBA_ITEM_DEW_TONIC ITEM_DEW_TONICS (ITEM_MORNING_DEW)");
  assert_file (root, "out/build.ninja", "ITEM_DEW_TONIC");

  project = games_open (root, NULL, NULL, NULL);
  diagnostics = item_project_check (project, NULL);
  g_assert_cmpuint (diagnostics->len, ==, 0);
  g_assert_cmpstr (item_project_lookup (project, "ITEM_MORNING_DEW")->title, ==, "Dew Tonic");
  g_assert_false (
    item_files_exists (item_project_get_files (project), "res/items/data/dew_tonic.json"));
}

static void
assert_round_trip (const char *root, const char *id)
{
  g_autofree char *before = test_fingerprint (root);
  g_autofree char *there = rename_item (root, id, "ITEM_RENAMED", NULL);
  g_autofree char *between = test_fingerprint (root);
  g_autofree char *back = rename_item (root, "ITEM_RENAMED", id, NULL);
  g_autofree char *after = test_fingerprint (root);

  g_assert_cmpstr (between, !=, before);
  g_assert_cmpstr (after, ==, before);
}

static void
test_round_trip (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  assert_round_trip (root, "ITEM_DEW_TONIC");
  assert_round_trip (root, "ITEM_BRAMBLE_BERRY");
  assert_round_trip (root, "ITEM_TM01");
}

static void
test_corpus (void)
{
  g_autofree char *corpus = test_corpus_path ("platinum/project");
  g_autofree char *root = corpus != NULL ? test_copy (corpus) : NULL;

  if (root != NULL)
    assert_round_trip (root, "ITEM_POTION");
}

static void
test_pasted (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *kept = NULL;
  g_autofree char *lost = NULL;

  test_write_text (root, "include/grow.h",
                   "#define GROW(days, kind) grow (days, BERRY_ID (kind))\n");
  test_write_text (
    root, "src/pot.c",
    "GROW(f (1, 2), BRAMBLE);\nGROW(BRAMBLE, FROST);\nOTHER(BRAMBLE); // BERRY_ID(BRAMBLE)\n");

  kept = rename_item (root, "ITEM_BRAMBLE_BERRY", "ITEM_THORN_BERRY", NULL);
  g_assert_cmpstr (
    kept, ==,
    "src/orchard.c:4:15: warning: The macro call BERRY_ID(BRAMBLE) expands to ITEM_BRAMBLE_BERRY. Change it to BERRY_ID(THORN).\n"
    "src/pot.c:1:16: warning: The macro call GROW(BRAMBLE) expands to ITEM_BRAMBLE_BERRY. Change it to GROW(THORN).\n");

  lost = rename_item (root, "ITEM_FROST_BERRY", "ITEM_SNOWBALL", NULL);
  test_assert_contains (
    lost,
    "The macro call BERRY_ID(FROST) expands to ITEM_FROST_BERRY, and the macro cannot produce ITEM_SNOWBALL");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *name;
    const char *cause;
  } cases[] = {
    { "sun_tonic", "already an item ITEM_SUN_TONIC" },
    { "stray", "res/items/data/stray.json already exists" },
    { "ITEM_USE_FUNC_MAIL", "already in use" },
    { "ITEM_MENU", "src/menu.c:1: The name ITEM_MENU is already in use" },
    { "ITEM_UNUSED_12", "UNUSED" },
    { "../outside", "letters, digits and underscores" },
  };
  g_autofree char *root = test_copy_sample ("platinum");

  test_write_text (root, "res/items/data/stray.json", "{}");
  test_write_text (root, "src/menu.c", "enum { ITEM_MENU };");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (rename_item (root, "ITEM_DEW_TONIC", cases[i].name, &error));
      test_assert_contains (error->message, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/rename/whole-checkout", test_whole_checkout);
  g_test_add_func ("/platinum/rename/round-trip", test_round_trip);
  g_test_add_func ("/platinum/rename/corpus", test_corpus);
  g_test_add_func ("/platinum/rename/pasted", test_pasted);
  g_test_add_func ("/platinum/rename/refusals", test_refusals);
  return g_test_run ();
}
