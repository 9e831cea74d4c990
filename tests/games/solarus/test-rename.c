/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-rename"

#include "config.h"

#include "games/solarus/quest-support.h"

#define SCRIPT "data/main.lua"
#define STRINGS "data/languages/en/text/strings.dat"

/* Lines of a script, before and after "seed_pouch" has become "sack_pouch". */
/* clang-format off */
static const char *const lines[][2] = {
  { "a = game:get_item('seed_pouch')",                   "a = game:get_item('sack_pouch')" },
  { "a = game:has_item \"seed_pouch\"",                  "a = game:has_item \"sack_pouch\"" },
  { "f{ treasure_name = 'seed_pouch' }",                 "f{ treasure_name = 'sack_pouch' }" },
  { "a = { 'plum', 'seed_pouch', 'sling' }",             "a = { 'plum', 'sack_pouch', 'sling' }" },
  { "sol.main.load_file('items/seed_pouch.lua')",        "sol.main.load_file('items/sack_pouch.lua')" },
  { "a = get_string('caption.seed_pouch.1')",            "a = get_string('caption.sack_pouch.1')" },
  { "a = get_string('caption.seed_pouch.' .. n)",        "a = get_string('caption.sack_pouch.' .. n)" },
  { "game:start_dialog('shop.seed_pouch')",              "game:start_dialog('shop.sack_pouch')" },
  { "a = 'sprites.seed_pouch' -- seed_pouch" },
  { "game:set_value('seed_pouch', 1) sol.audio.play_sound('seed_pouch')" },
  { "give('seed_pouch')" },
  { "give('seed_' .. kind)" },
  { "a = { plum = 1, seed_pouch = 2, sling = 3 }" },
  { "a = { seed_pouch = 2, x = 3, hit_sound = 'seed_pouch' }" },
  { "state:set_can_use_item('seed_pouch', false)",       "state:set_can_use_item('sack_pouch', false)" },
};
/* clang-format on */

static char *
make_script (guint column)
{
  GString *script = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_string_append_printf (script, "%s\n", lines[i][lines[i][column] != NULL ? column : 0]);

  return g_string_free_and_steal (script);
}

static char *
make_quest (void)
{
  char *folder = test_copy_sample ("solarus");
  g_autofree char *script = make_script (0);

  test_write_text (folder, SCRIPT, script);
  test_write_text (folder, STRINGS,
                   "text{ key = 'caption.seed_pouch.1', value = 'seed_pouch' }\n"
                   "text{ key = 'seed_pouch.title', value = 'Pouch' }\n");
  test_replace (folder, QUEST_DIALOGS, "market.pouch", "shop.seed_pouch");
  test_replace (folder, "data/languages/fr/text/dialogs.dat", "market.pouch", "shop.seed_pouch");
  test_replace (folder, "data/maps/market.dat", "market.pouch", "shop.seed_pouch");
  test_replace (folder, "data/maps/harbor.dat", "item#moss_key", "dialog#shop.seed_pouch");

  return folder;
}

static void
test_scripts_and_texts (void)
{
  g_autofree char *folder = make_quest ();
  g_autofree char *notes = test_cli (0, "rename", folder, "seed_pouch", "sack_pouch", NULL);
  g_autofree char *expected = make_script (1);
  g_autofree char *script = test_read_text (folder, SCRIPT);
  g_autofree char *findings = test_check (folder);

  g_assert_cmpstr (script, ==, expected);
  g_assert_cmpstr (findings, ==, "");
  g_assert_true (g_pattern_match_simple (
    "*" SCRIPT
    ":11:6: note: This line may refer to the item “seed_pouch”: give('seed_pouch')\n" SCRIPT
    ":12:6: note: This line may build the id “seed_pouch” from pieces, so check it by hand: give('seed_' .. kind)\n*",
    notes));
  test_assert_file_has (folder, STRINGS, "'caption.sack_pouch.1', value = 'seed_pouch'");
  test_assert_file_has (folder, STRINGS, "'seed_pouch.title'");
  test_assert_file_has (folder, "data/maps/market.dat", "\"shop.sack_pouch\"");
  test_assert_file_has (folder, "data/maps/harbor.dat", "\"dialog#shop.sack_pouch\"");
}

static void
test_chosen_lines (void)
{
  g_autofree char *folder = make_quest ();
  g_autofree char *before = test_fingerprint (folder);

  g_free (test_cli (1, "rename", folder, "seed_pouch", "sack_pouch", "--also", SCRIPT ":9", NULL));
  test_assert_unchanged (folder, before);

  g_free (test_cli (0, "rename", folder, "seed_pouch", "sack_pouch", "--also", SCRIPT ":11",
                    "--also", SCRIPT ":12", NULL));
  test_assert_file_has (folder, SCRIPT, "give('sack_pouch')\ngive('sack_' .. kind)\n");
}

static void
test_folders_and_keys (void)
{
  g_autofree char *folder = make_quest ();
  g_autofree char *notes =
    test_cli (0, "rename", folder, "seed_pouch", "bags/pouch", "--also", SCRIPT ":13", NULL);

  g_assert_null (strstr (notes, SCRIPT ":14"));
  test_assert_file_has (folder, SCRIPT, "{ plum = 1, [\"bags/pouch\"] = 2, sling = 3 }");

  test_write_text (folder, SCRIPT, "names = { 'pouch' }\ngame:get_item('bags/' .. names[1])\n");
  g_free (test_cli (0, "rename", folder, "bags/pouch", "bags/sack", "--also", SCRIPT ":1", NULL));
  test_assert_file_has (folder, SCRIPT, "names = { 'sack' }");
}

/* A script may look up by one item's id which item to show for it. */
static void
test_table_from_items_to_items (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *findings = NULL;

  test_write_text (folder, SCRIPT,
                   "shown = { plum = 'sling', sling = 'plum.1', seed_pouch = 'seed_pouch.2',\n"
                   "  moss_key = 'seed_pouch' }\n"
                   "sounds = { plum = 'squish', sling = 'twang', moss_key = 'seed_pouch' }\n");
  g_free (test_cli (0, "rename", folder, "seed_pouch", "sack", NULL));
  test_assert_file_has (folder, SCRIPT, "seed_pouch = 'sack.2',\n  moss_key = 'sack' }");
  test_assert_file_has (folder, SCRIPT, "'twang', moss_key = 'seed_pouch' }");

  test_replace (folder, SCRIPT, "'sack.2'", "'sock.2'");
  findings = test_check (folder);
  g_assert_cmpstr (findings, ==,
                   SCRIPT ":1:1: error: There is no item “sock”; did you mean “sack”?\n");
}

static void
test_key_in_the_way (void)
{
  g_autofree char *folder = make_quest ();
  g_autofree char *refusal = NULL;

  test_replace (folder, STRINGS, "seed_pouch.title", "caption.sack.1");
  refusal = test_cli (1, "rename", folder, "seed_pouch", "sack", NULL);
  test_assert_contains (refusal, "already has a text “caption.sack.1”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/solarus/rename/scripts-and-texts", test_scripts_and_texts);
  g_test_add_func ("/solarus/rename/chosen-lines", test_chosen_lines);
  g_test_add_func ("/solarus/rename/folders-and-keys", test_folders_and_keys);
  g_test_add_func ("/solarus/rename/table-from-items-to-items", test_table_from_items_to_items);
  g_test_add_func ("/solarus/rename/key-in-the-way", test_key_in_the_way);

  return g_test_run ();
}
