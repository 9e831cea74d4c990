/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/botw-test.h"

#include "games/botw/mods/botw-accept.h"
#include "games/botw/entries/botw-paint.h"

#define ID "0x00000005"

typedef struct
{
  const char *name;
  /* Members of the one entry, as YAML. */
  const char *before;
  const char *after;
  const char *expected;
} Difference;

/* clang-format off */
static const Difference differences[] = {
  { "unknown-list", "Tags: [1, {a: b}]", "Tags: [1, {a: c}]",
    ID " Tags: [1, {\"a\": \"b\"}] → [1, {\"a\": \"c\"}]\n" },
  { "unknown-alike", "Tags: [1, {a: b}]", "Tags: [1, {a: b}]", "" },
  { "unknown-text", "Rank: 7", "Rank: '7'", ID " Rank: 7 → \"7\"\n" },
  { "unknown-width", "Rank: 7", "Rank: !l 7", ID " Rank: 7 → !l 7\n" },
  { "unknown-lines", "Note: a", "Note: \"a\\nb\"", ID " Note: \"a\" → \"a\\nb\"\n" },
  { "unknown-blob", "", "Data: !!binary aGk=", ID " Data: null → !!binary aGk=\n" },
  { "key-of-the-other-table", "SoldOutFlags: [1]", "SoldOutFlags: [2]", ID " SoldOutFlags: [1] → [2]\n" },
  { "null-areas", "Areas: null", "", ID " Areas: null → absent\n" },
  { "areas-as-text", "", "Areas: B8", ID " Areas: null → \"B8\"\n" },
  { "half-a-cell", "Areas: [[1, 2]]", "Areas: [[1, 2], [3]]", ID " Areas: [[1,2]] → [[1, 2], [3]]\n" },
  { "unsigned-cell", "Areas: [[1, 2]]", "Areas: [[1, !u 2]]",
    ID " Areas: [[1,2]] → [[1, !u 0x00000002]]\n" },
};
/* clang-format on */

static char *
write_entry (const char *members)
{
  g_autofree char *yaml =
    g_strdup_printf ("ShopAreaInfo: {Hashes: [5], Values: [{Dealer: D, Item: I, %s}]}", members);

  return botw_test_write_yaml (yaml);
}

static void
test_difference (gconstpointer data)
{
  const Difference *difference = data;
  g_autofree char *before = write_entry (difference->before);
  g_autofree char *after = write_entry (difference->after);

  test_assert_diff (before, after, difference->expected);
}

static void
test_names_and_flags (void)
{
  g_autofree char *before = botw_test_write_yaml ("{ShopAreaInfo: {Hashes: [5], Values: [{}]},"
                                                  " SoldOutInfo: {Hashes: [5], Values: [{}]}}");
  g_autofree char *after =
    botw_test_write_yaml ("{ShopAreaInfo: {Hashes: [5], Values: [{Dealer: 1, Item: [I]}]},"
                          " SoldOutInfo: {Hashes: [5], Values: [{SoldOutFlags: [F]}]}}");

  test_assert_diff (before, after,
                    "0x00000005 Dealer: null → 1\n"
                    "0x00000005 Item: null → [\"I\"]\n"
                    "0x00000005 SoldOutFlags: null → [\"F\"]\n");
}

static void
test_value_is_no_dictionary (void)
{
  g_autofree char *path = botw_test_write_yaml ("ShopAreaInfo: {Hashes: [5], Values: [7]}");
  g_autofree char *other = botw_test_write_yaml ("ShopAreaInfo: {Hashes: [5], Values: [[a]]}");
  g_autofree char *said = test_cli (1, "diff", path, other, NULL);

  test_assert_contains (said, ID " Areas: 7 → [\"a\"]\n");
  g_free (test_cli (1, "get", path, ID, "Areas", NULL));
}

static void
test_unknown_member_outlives_the_flags (void)
{
  g_autofree char *path =
    botw_test_write_yaml ("{ShopAreaInfo: {Hashes: [5], Values: [{Dealer: D, Item: I}]},"
                          " SoldOutInfo: {Hashes: [5], Values: [{SoldOutFlags: [7], Rank: 3}]}}");
  g_autofree char *plain = write_entry ("");

  test_set (path, ID, "SoldOutFlags", "null");
  test_assert_diff (plain, path, ID " SoldOutInfo.Rank: null → 3\n");
}

static void
test_malformed_entry_is_merged_whole (void)
{
  g_autofree char *base = write_entry ("Areas: [[1, 2], [3]]");
  g_autofree char *first = test_copy (base);
  g_autofree char *second = test_copy (base);
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *out = g_build_filename (scratch, "merged.sbyml", NULL);
  g_autofree char *said = NULL;

  test_set (first, ID, "Dealer", "E");
  test_set (second, ID, "Item", "J");
  said = test_cli (1, "merge", base, first, second, "-o", out, NULL);
  test_assert_contains (said, "Whole entry");
}

static void
test_added_entry_is_taken_over_whole (void)
{
  g_autofree char *path = botw_test_write_yaml ("ShopAreaInfo: {Hashes: [], Values: []}");
  g_autofree char *other = write_entry ("Areas: [[1, 2], [3]], Rank: 7");
  g_autoptr (ItemProject) source = test_open (other);
  g_autoptr (ItemEdit) edit = test_edit (path);
  g_autoptr (GPtrArray) changes = item_diff (item_edit_get_base (edit), source);

  g_assert_true (item_edit_apply_changes (edit, changes, NULL));
  test_save (edit);
  test_assert_diff (path, other, "");
}

/* The new value is what could be read of the old one. */
static void
test_wrong_type_is_replaced (void)
{
  g_autofree char *path = write_entry ("Areas: [[1, 2], [3]]");
  g_autofree char *said = test_cli (1, "get", path, ID, "Areas", NULL);

  test_assert_contains (said, "ShopGameDataInfo.byml: error: " ID ": Areas: expected a list");
  g_free (test_cli (0, "set", path, ID, "Areas=[[1,2]]", NULL));
  test_assert_value (path, ID, "Areas", "[[1,2]]");
  g_free (test_cli (0, "check", path, NULL));
}

static void
test_wrong_type_survives_a_table (void)
{
  g_autofree char *path = write_entry ("Areas: [[1, 2], [3]]");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *fingerprint = test_fingerprint (folder);
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *table = g_build_filename (scratch, "items.csv", NULL);

  g_free (test_cli (0, "export", path, "-o", table, NULL));
  test_assert_file_has (table, NULL, "(wrong type) [[1, 2], [3]]");
  g_free (test_cli (0, "import", path, table, NULL));
  test_assert_unchanged (folder, fingerprint);
}

static void
assert_erasing_elsewhere_keeps (const char *members)
{
  g_autofree char *path = write_entry (members);
  g_autoptr (ItemEdit) edit = test_edit (path);
  g_autoptr (GArray) cells = g_array_append_vals (botw_areas_new (), &(BotwCell){ 0, 1 }, 1);
  const GPtrArray *records = item_project_get_records (item_edit_get_base (edit));
  g_auto (GStrv) changed = NULL;

  g_assert_true (botw_paint (edit, records, cells, BOTW_PAINT_ERASE, NULL));
  changed = item_edit_list_changed (edit);
  g_assert_null (changed[0]);
}

static void
test_wrong_type_survives_erasing_elsewhere (void)
{
  assert_erasing_elsewhere_keeps ("Areas: [[1, 2], [3]]");
  assert_erasing_elsewhere_keeps ("Areas: [[3, 4], [1, 2], [1, 2], [3]]");
  assert_erasing_elsewhere_keeps ("Areas: [B8]");
}

static void
test_declined_members_come_back_whole (void)
{
  g_autofree char *path = write_entry ("Areas: [[1, 2], [3]], Rank: 7");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *fingerprint = test_fingerprint (folder);
  g_autoptr (ItemEdit) edit = test_edit (path);
  g_autoptr (GPtrArray) changes = NULL;

  g_assert_true (test_assign (edit, ID, "Areas", "[[4,4]]", NULL));
  g_assert_true (test_assign (edit, ID, "Item", "J", NULL));
  changes = item_edit_diff (edit);
  g_assert_cmpuint (changes->len, ==, 2);

  g_assert_true (botw_decline_changes (edit, changes, NULL));
  test_save (edit);
  test_assert_unchanged (folder, fingerprint);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    {
      g_autofree char *path = g_strconcat ("/botw/diff/", differences[i].name, NULL);

      g_test_add_data_func (path, &differences[i], test_difference);
    }
  g_test_add_func ("/botw/diff/names-and-flags", test_names_and_flags);
  g_test_add_func ("/botw/diff/value-is-no-dictionary", test_value_is_no_dictionary);
  g_test_add_func ("/botw/diff/unknown-member-outlives-the-flags",
                   test_unknown_member_outlives_the_flags);
  g_test_add_func ("/botw/diff/malformed-entry-is-merged-whole",
                   test_malformed_entry_is_merged_whole);
  g_test_add_func ("/botw/diff/added-entry-is-taken-over-whole",
                   test_added_entry_is_taken_over_whole);
  g_test_add_func ("/botw/diff/wrong-type-is-replaced", test_wrong_type_is_replaced);
  g_test_add_func ("/botw/diff/wrong-type-survives-a-table", test_wrong_type_survives_a_table);
  g_test_add_func ("/botw/diff/wrong-type-survives-erasing-elsewhere",
                   test_wrong_type_survives_erasing_elsewhere);
  g_test_add_func ("/botw/diff/declined-members-come-back-whole",
                   test_declined_members_come_back_whole);

  return g_test_run ();
}
