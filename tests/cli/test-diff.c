/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-diff.h"
#include "support/test-projects.h"

#define TONIC "res/items/data/dew_tonic.json"

static void
test_unknown_members (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");

  test_replace (before, TONIC, "250,", "250, \"gone\": true, \"mine\": 1, \"same\": 1,");
  test_replace (after, TONIC, "250,", "275, \"same\": 1, \"mine\": [\n1,\n2], \"new\": \"a  b\",");
  test_assert_diff (before, after,
                    "ITEM_DEW_TONIC price: 250 → 275\n"
                    "ITEM_DEW_TONIC mine: 1 → [1, 2]\n"
                    "ITEM_DEW_TONIC new: null → \"a  b\"\n"
                    "ITEM_DEW_TONIC gone: true → null\n");
}

static void
test_null_and_repeated_members (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");

  test_replace (before, TONIC, "250,", "250, \"mine\": 1, \"mine\": 2,");
  test_replace (after, TONIC, "250,", "250, \"mine\": 1, \"mine\": 3, \"none\": null,");
  test_assert_diff (before, after,
                    "ITEM_DEW_TONIC mine: 1, 2 → 1, 3\n"
                    "ITEM_DEW_TONIC none: absent → null\n");
}

static void
test_key_stays_on_its_line (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");

  test_replace (after, TONIC, "250,", "250, \"a\\nb\": 1,");
  test_assert_diff (before, after, "ITEM_DEW_TONIC \"a\\nb\": null → 1\n");
}

static GPtrArray *
diff_folders (const char *before, const char *after)
{
  g_autoptr (ItemProject) earlier = test_open (before);
  g_autoptr (ItemProject) later = test_open (after);

  return item_diff_with_extras (earlier, later);
}

static void
test_added_item (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");
  g_autoptr (GPtrArray) removal = NULL;

  g_free (test_cli (0, "add", after, "ITEM_TEA", "--like", "dew_tonic", NULL));
  test_replace (after, "res/items/data/tea.json", "250,", "\"250\", \"mine\": 1,");
  test_assert_diff (before, after,
                    "ITEM_TEA: added\n"
                    "ITEM_TEA price: null → \"250\"\n"
                    "ITEM_TEA mine: null → 1\n");

  /* Adding it again would lose both. */
  removal = diff_folders (after, before);
  g_assert_cmpuint (removal->len, ==, 1);
  g_assert_false (item_change_can_revert (removal->pdata[0]));
}

static void
test_unreadable_item_is_not_copied (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");
  g_autoptr (GPtrArray) addition = NULL;
  g_autoptr (ItemEdit) edit = test_edit (before);
  g_autoptr (GError) error = NULL;

  g_free (test_cli (0, "add", after, "ITEM_TEA", "--like", "dew_tonic", NULL));
  test_replace (after, "res/items/data/tea.json", "250,", "250");
  addition = diff_folders (before, after);
  g_assert_cmpuint (addition->len, ==, 1);
  g_assert_false (item_change_can_apply (addition->pdata[0]));
  g_assert_false (item_edit_apply_changes (edit, addition, &error));
  g_assert_cmpstr (error->message, ==,
                   "ITEM_TEA: res/items/data/tea.json can only be copied by hand");
}

static void
test_section_of_wrong_type (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");

  test_replace (after, TONIC, "{\n    \"hpRestored\": 30\n  }", "[30]");
  test_assert_diff (before, after, "ITEM_DEW_TONIC itemUseParams: {} → [30]\n");
  g_free (test_cli (1, "get", after, "dew_tonic", "itemUseParams.hpRestored", NULL));
}

static void
test_take_one_member (void)
{
  g_autofree char *ours = test_copy_sample ("platinum");
  g_autofree char *theirs = test_copy_sample ("platinum");
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (ItemEdit) edit = NULL;

  test_set (ours, "ITEM_DEW_TONIC", "itemUseParams.revive", "true");
  test_set (theirs, "ITEM_DEW_TONIC", "itemUseParams", "null");
  changes = diff_folders (ours, theirs);
  g_assert_cmpuint (changes->len, ==, 3);
  g_ptr_array_remove_range (changes, 0, 2);
  g_assert_cmpstr (item_change_get_key (changes->pdata[0]), ==, "itemUseParams.revive");

  edit = test_edit (ours);
  g_assert_true (item_edit_apply_changes (edit, changes, NULL));
  test_save (edit);
  test_assert_value (ours, "ITEM_DEW_TONIC", "itemUseParams", "{\"hpRestored\":30}");
}

static void
test_layout_is_no_difference (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");

  test_replace (before, TONIC, "250,", "250, \"mine\": {\n  \"a\": [1,2]\n},");
  test_replace (after, TONIC, "250,", "250, \"mine\": {\r\n\t\"a\" : [ 1, 2 ]\r\n},");
  test_assert_diff (before, after, "");
}

/* The notes on an item name the lines of other scripts. */
static void
test_moved_line_is_no_difference (void)
{
  g_autofree char *before = test_copy_sample ("solarus");
  g_autofree char *after = NULL;

  test_replace (before, "data/items/seeds.lua", "self:set_shadow",
                "self:set_obtainable(false) self:set_shadow");
  after = test_copy (before);
  test_replace (after, "data/items/seed_pouch.lua", "  game:get_item", "\n  game:get_item");
  test_assert_diff (before, after, "");
}

/* Without the member, hpRestored would be 0. */
static void
test_wrong_type (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *after = test_copy_sample ("platinum");
  g_autofree char *listed = NULL;
  g_autofree char *got = NULL;

  test_replace (after, TONIC, "\"hpRestored\": 30", "\"hpRestored\": \"30\"");
  test_assert_diff (before, after, "ITEM_DEW_TONIC itemUseParams.hpRestored: 30 → \"30\"\n");
  test_replace (before, TONIC, "\"hpRestored\": 30", "");
  test_assert_diff (before, after, "ITEM_DEW_TONIC itemUseParams.hpRestored: 0 → \"30\"\n");
  test_assert_diff (after, after, "");

  listed = test_cli (0, "list", after, "--json", NULL);
  test_assert_contains (
    listed, "dew_tonic.json:29:1: error: itemUseParams.hpRestored: expected a whole number");
  got = test_cli (1, "get", after, "dew_tonic", "itemUseParams.hpRestored", NULL);
  test_assert_contains (got, "dew_tonic.json:29");
  g_free (test_cli (1, "get", after, "dew_tonic", "itemUseParams", NULL));

  g_free (test_cli (0, "set", after, "dew_tonic", "itemUseParams={}", NULL));
  test_assert_value (after, "ITEM_DEW_TONIC", "itemUseParams", "{}");
  g_free (test_cli (0, "check", after, NULL));
}

/* Each of these values is what the field reads as meanwhile. */
static void
test_wrong_type_is_replaced (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_replace (folder, TONIC, "\"hpRestored\": 30", "\"hpRestored\": \"30\", \"levelUp\": 0");
  test_replace (folder, TONIC, "\"naturalGiftType\": null", "\"naturalGiftType\": 0");
  g_free (test_cli (0, "set", folder, "dew_tonic", "itemUseParams.hpRestored=0",
                    "itemUseParams.levelUp=false", "naturalGiftType=null", NULL));
  test_assert_file_has (folder, TONIC, "\"hpRestored\": 0, \"levelUp\": false\n");
  test_assert_file_has (folder, TONIC, "\"naturalGiftType\": null,");
}

static void
test_wrong_type_in_a_table (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *table = g_build_filename (scratch, "items.csv", NULL);
  g_autofree char *sound = test_copy_sample ("platinum");
  g_autofree char *fingerprint = NULL;
  g_autofree char *refusal = NULL;
  g_autofree char *said = NULL;

  test_replace (folder, TONIC, "\"hpRestored\": 30", "\"hpRestored\": \"30\"");
  fingerprint = test_fingerprint (folder);
  g_free (test_cli (0, "export", folder, "-o", table, NULL));
  g_free (test_cli (0, "import", folder, table, NULL));
  test_assert_unchanged (folder, fingerprint);

  refusal = test_cli (1, "import", sound, table, NULL);
  test_assert_contains (refusal, "replace the whole cell");

  test_replace (table, NULL, ",\"(wrong type) \"\"30\"\"\",", ",0,");
  said = test_cli (0, "import", folder, table, NULL);
  g_assert_cmpstr (said, ==, "ITEM_DEW_TONIC itemUseParams.hpRestored: \"30\" → 0\n");
  test_assert_value (folder, "ITEM_DEW_TONIC", "itemUseParams.hpRestored", "0");
  g_free (test_cli (0, "check", folder, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/cli/diff/unknown-members", test_unknown_members);
  g_test_add_func ("/cli/diff/null-and-repeated-members", test_null_and_repeated_members);
  g_test_add_func ("/cli/diff/key-stays-on-its-line", test_key_stays_on_its_line);
  g_test_add_func ("/cli/diff/added-item", test_added_item);
  g_test_add_func ("/cli/diff/unreadable-item-is-not-copied", test_unreadable_item_is_not_copied);
  g_test_add_func ("/cli/diff/section-of-wrong-type", test_section_of_wrong_type);
  g_test_add_func ("/cli/diff/take-one-member", test_take_one_member);
  g_test_add_func ("/cli/diff/layout-is-no-difference", test_layout_is_no_difference);
  g_test_add_func ("/cli/diff/moved-line-is-no-difference", test_moved_line_is_no_difference);
  g_test_add_func ("/cli/diff/wrong-type", test_wrong_type);
  g_test_add_func ("/cli/diff/wrong-type-is-replaced", test_wrong_type_is_replaced);
  g_test_add_func ("/cli/diff/wrong-type-in-a-table", test_wrong_type_in_a_table);

  return g_test_run ();
}
