/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Uses of items that do not exist, and places that were not searched. */

#include <glib/gstdio.h>
#include <unistd.h>
#include "games/platinum/uses/platinum-mentions.h"
#include "model/core/item-check.h"
#include "support/test-projects.h"

static void
assert_check (const char *root, const char *expected)
{
  g_autofree char *actual = test_check (root);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_removed (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *notes = test_cli (0, "remove", root, "acorn_charm", NULL);

  test_assert_contains (notes, "sailor_maren.json:15:1: warning: ITEM_ACORN_CHARM is still used");

  /* The row in a comment of mart_items.h is no error. */
  assert_check (root, "res/trainers/data/sailor_maren.json:15:1: error: There is no item "
                      "“ITEM_ACORN_CHARM”. Put another item here.\n");
  g_free (test_cli (0, "build", root, "-o", out, NULL));

  g_free (test_cli (0, "set-use", root, "ITEM_ACORN_CHARM",
                    "res/trainers/data/sailor_maren.json:15", "item=amber_lump", NULL));
  assert_check (root, "");
}

static void
test_each_place_once (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *notes = test_cli (0, "remove", root, "dew_tonic", NULL);
  g_autoptr (ItemProject) project = test_open (root);
  g_autoptr (GPtrArray) findings = item_project_check (project, NULL);
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const ItemDiagnostic *finding = findings->pdata[i];

      g_assert_cmpint (finding->severity, ==, ITEM_SEVERITY_ERROR);
      g_string_append_printf (places, "%s:%u ", strrchr (finding->path, '/') + 1,
                              finding->position.line);
    }

  g_assert_cmpstr (places->str, ==,
                   "hidden_items.h:10 mart_items.h:6 scripts_lighthouse.s:4 "
                   "scripts_visible_items.s:4 sailor_maren.json:4 orchard.c:10 ");
}

static void
test_pasted (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *findings = NULL;

  g_free (test_cli (0, "rename", root, "bramble_berry", "thorn_berry", NULL));
  findings = test_check (root);
  test_assert_contains (findings,
                        "src/orchard.c:4:1: error: There is no item “ITEM_BRAMBLE_BERRY”");

  test_replace (root, "src/orchard.c", "BRAMBLE", "THORN");
  assert_check (root, "");
}

static void
test_other_constants (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  test_write_text (root, "generated/item_moods.txt", "ITEM_MOOD_CALM\n");
  test_write_text (root, "include/menu.h",
                   "#ifndef MENU_H\n#define MENU_H\n"
                   "#define ITEM_ROWS 4\n"
                   "#define GROW(kind) BERRY_ID(kind)\n"
                   "#define STAT(x) ITEM_PARAM_##x\n"
                   "enum Action : u8 { ITEM_ACTION_USE = 1,\n#if A\n#endif\n ITEM_ACTION_TOSS };\n"
                   "static const u8 ITEM_WIDTHS[] = { ITEM_ROWS };\n"
                   "#if 0\nint a = ITEM_OLD;\n#endif\n"
                   "#ifdef ITEM_DEBUG\n#endif\n"
                   "int wrong = ITEM_QUUX_ZAP;\n"
                   "#endif\n");
  test_write_text (root, "src/menu.c",
                   "/* ITEM_PLANNED */\nconst char *s = \"ITEM_TEXT\";\n"
                   "int a = ITEM_ROWS + ITEM_ACTION_USE + ITEM_ACTION_TOSS + ITEM_MOOD_CALM;\n"
                   "int b = *ITEM_WIDTHS + ITEM_UNUSED_12;\n");
  test_write_text (root, "asm/menu.s", ".set ITEM_SLOTS, 3\n  .short ITEM_SLOTS @ ITEM_NOTE\n");
  test_write_text (root, "res/notes.md", "ITEM_IDEA\n");

  assert_check (root, "include/menu.h:16:1: error: There is no item “ITEM_QUUX_ZAP”. Put another "
                      "item here.\n");
}

static void
wait_for_check (ItemStore *store)
{
  while (item_store_get_checking (store))
    g_main_context_iteration (NULL, TRUE);
}

/* Adding or removing an item changes what the mentions in unchanged files mean. */
static void
test_store (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (root);
  g_autoptr (ItemStore) store = item_store_new (project);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Remove");

  wait_for_check (store);
  g_assert_true (item_edit_remove (edit, "ITEM_BRASS_KEY", NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
  wait_for_check (store);
  g_assert_cmpuint (item_store_get_n_errors (store), ==, 2);

  item_store_undo (store);
  wait_for_check (store);
  g_assert_cmpuint (item_store_get_n_errors (store), ==, 0);

  test_write_text (root, "src/new.c", "int a = ITEM_GONE;\n");
  g_assert_true (test_store_refresh (store, NULL));
  wait_for_check (store);
  g_assert_cmpuint (item_store_get_n_errors (store), ==, 1);
}

static void
assert_all_commands_say (const char *root, const char *expected)
{
  g_autofree char *uses = test_cli (0, "uses", root, "willow_rod", NULL);
  g_autofree char *check = test_cli (0, "check", root, NULL);
  g_autofree char *rename = test_cli (0, "rename", root, "willow_rod", "oak_rod", NULL);
  g_autofree char *remove = test_cli (0, "remove", root, "oak_rod", NULL);

  g_assert_cmpstr (uses, ==, expected);
  g_assert_cmpstr (check, ==, expected);
  test_assert_contains (rename, expected);
  test_assert_contains (remove, expected);
}

static void
test_link (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *outside = test_folder_new ();
  g_autofree char *away = g_build_filename (root, "src/shared", NULL);
  g_autofree char *near = g_build_filename (root, "res/scripts", NULL);

  test_write_text (outside, "rod.c", "int a = ITEM_WILLOW_ROD;\n");
  g_assert_no_errno (symlink (outside, away));
  /* What this one leads to is searched under its own name. */
  g_assert_no_errno (symlink ("field/scripts", near));

  assert_all_commands_say (root, "src/shared: warning: This was not searched for uses of items: it "
                                 "is a link to another folder\n");
}

static void
test_unreadable (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *folder = g_build_filename (root, "src/closed", NULL);

  test_write_text (root, "src/closed/rod.c", "int a = ITEM_WILLOW_ROD;\n");
  g_assert_no_errno (g_chmod (folder, 0));

  /* Nothing is closed to the superuser, so there the file is too large to read instead. */
  if (g_access (folder, R_OK) == 0)
    {
      g_autofree char *file = g_build_filename (folder, "rod.c", NULL);

      g_assert_no_errno (truncate (file, ITEM_FILES_MAX_SIZE + 1));
      assert_all_commands_say (root, "src/closed/rod.c: warning: This was not searched for uses of "
                                     "items: the file is larger than the limit of 256 MiB\n");
    }
  else
    assert_all_commands_say (root, "src/closed/: warning: This was not searched for uses of items: "
                                   "Permission denied\n");

  g_assert_no_errno (g_chmod (folder, 0755));
}

static void
test_failed (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (GString) code = g_string_new (NULL);
  g_autofree char *said = NULL;

  for (guint i = 0; i <= PLATINUM_MAX_USES; i++)
    g_string_append (code, "ITEM_A\n");
  test_write_text (root, "src/many.txt", code->str);

  said = test_cli (1, "uses", root, "willow_rod", NULL);
  test_assert_contains (said,
                        "error: This was not searched for uses of items: The checkout mentions");
}

static void
test_corpus (void)
{
  g_autofree char *root = test_corpus_path ("platinum/project");
  g_autoptr (ItemProject) project = root != NULL ? test_open (root) : NULL;
  g_autoptr (ItemScan) scan = NULL;
  g_autoptr (GPtrArray) findings = item_diagnostics_new ();
  g_autofree char *text = NULL;

  if (root == NULL)
    return;

  scan = item_project_scan (project, NULL, NULL, NULL);
  item_scan_check (scan, project, findings);
  text = item_diagnostics_to_string (findings);
  g_assert_cmpstr (text, ==, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/references/removed", test_removed);
  g_test_add_func ("/platinum/references/each-place-once", test_each_place_once);
  g_test_add_func ("/platinum/references/pasted", test_pasted);
  g_test_add_func ("/platinum/references/other-constants", test_other_constants);
  g_test_add_func ("/platinum/references/store", test_store);
  g_test_add_func ("/platinum/references/link", test_link);
  g_test_add_func ("/platinum/references/unreadable", test_unreadable);
  g_test_add_func ("/platinum/references/failed", test_failed);
  g_test_add_func ("/platinum/references/corpus", test_corpus);
  return g_test_run ();
}
