/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/game-code.h"
#include "games/platinum/items/platinum-machines.h"
#include "support/test-layouts.h"

#define LIST "generated/items.txt"
#define CONSTANTS "include/constants/items.h"
#define TABLE "src/items/table.c"

#define run(...) g_free (test_cli (0, __VA_ARGS__, NULL))

static void
assert_builds (const char *folder)
{
  g_autofree char *out = test_folder_new ();

  run ("build", folder, "-o", out);
}

static void
test_free_slot (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *before = test_fingerprint (folder);
  g_autofree char *id = test_cli (0, "add", folder, "moss_charm", "--like", "acorn_charm", NULL);

  g_assert_cmpstr (id, ==, "ITEM_MOSS_CHARM\n");
  test_assert_file_has (folder, LIST, "ITEM_AMBER_LUMP\nITEM_MOSS_CHARM\nITEM_UNUSED_13\n");
  test_assert_value (folder, "moss_charm", "name", "\"Moss Charm\"");
  assert_no_finding (folder);
  assert_builds (folder);

  run ("remove", folder, "moss_charm");
  test_assert_unchanged (folder, before);
}

static void
test_at_the_end (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *list = test_read_text (folder, LIST);
  g_autofree char *after = NULL;

  assert_cli (0, TABLE ":5:17: note: ItemTable_Load", "add", folder, "first", "slot=24");
  run ("add", folder, "second", "slot=25");
  test_assert_file_has (folder, TABLE, "= Item_FileID(NUM_ITEMS, FILE_DATA) + 1;\n");
  assert_no_finding (folder);

  run ("remove", folder, "first");
  test_assert_file_has (folder, LIST, "ITEM_BRASS_KEY\nITEM_UNUSED_24\nITEM_SECOND\nMAX_ITEMS");
  assert_builds (folder);
  run ("remove", folder, "second");
  after = test_read_text (folder, LIST);
  g_assert_cmpstr (after, ==, list);
}

static void
test_own_loader (void)
{
  static const char *const changes[][2] = {
    { "* count", "* (count + 1)" },
    { "Item_FileID(NUM_ITEMS, FILE_DATA)", "CountRecords()" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *folder = copy_sample_with_code ();
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      test_replace (folder, TABLE, changes[i][0], changes[i][1]);
      before = test_read_text (folder, TABLE);
      run ("add", folder, "charm", "slot=24");
      after = test_read_text (folder, TABLE);
      g_assert_cmpstr (after, ==, before);
      assert_no_finding (folder);
    }
}

static void
test_last_item_findings (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *before = test_fingerprint (folder);

  test_replace (folder, LIST, "MAX_ITEMS", "ITEM_UNUSED_24\nMAX_ITEMS");
  assert_one_finding (folder, "unused-slot-last", LIST ":25:1: error: ITEM_UNUSED_24");
  fix_first_finding (folder);
  test_assert_unchanged (folder, before);

  test_set (folder, "brass_key", "preventToss", "false");
  assert_one_finding (folder, "no-battle-data", TABLE ":5:17: error: ItemTable_Load stops before");
  fix_first_finding (folder);
  assert_no_finding (folder);
}

static void
test_new_last_item (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  test_set (folder, "willow_rod", "preventToss", "false");
  assert_cli (0, "ItemTable_Load", "remove", folder, "brass_key");
  test_assert_file_has (folder, LIST, "ITEM_WILLOW_ROD\nMAX_ITEMS");
  test_assert_file_has (folder, TABLE, "FILE_DATA) + 1;");
}

static void
test_remove_batch (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) refused = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  run ("add", folder, "sea_mail", "--like", "kite_mail");
  test_assert_file_has (folder, CONSTANTS, "LAST_MAIL_IDX ITEM_SEA_MAIL");
  assert_builds (folder);

  refused = test_edit (folder);
  g_assert_false (item_edit_remove (refused, "fern_mail", &error));
  test_assert_contains (error->message, "Only the last");

  edit = test_edit (folder);
  g_assert_true (item_edit_remove_all (
    edit, (const char *[]){ "fern_mail", "war_drum", "willow_rod", "sea_mail", "brass_key", NULL },
    NULL));
  test_save (edit);
  test_assert_file_has (folder, CONSTANTS, "LAST_MAIL_IDX ITEM_KITE_MAIL");
  test_assert_file_has (folder, LIST, "ITEM_KITE_MAIL\nITEM_UNUSED_15\nITEM_UNUSED_16\n");
  test_assert_file_has (folder, LIST, "ITEM_IRON_BISCUIT\nITEM_UNUSED_8\n");
  test_assert_file_has (folder, LIST, "ITEM_HM01\nMAX_ITEMS");
}

static void
test_new_tm (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *before = NULL;

  test_replace (folder, CONSTANTS, "#define LAST_TMHM_IDX",
                "#define LAST_TM_IDX  ITEM_TM02\n#define LAST_TMHM_IDX");
  before = test_fingerprint (folder);
  assert_cli (1, "before ITEM_HM01, which renumbers 3 items", "add", folder, "tm03", "--like",
              "tm01");
  assert_cli (1, "--renumber", "add", folder, "tm03");
  test_assert_unchanged (folder, before);

  assert_cli (0, "No species learns TM03", "add", folder, "tm03", "--renumber",
              "teachesMove=MOVE_TUMBLEWEED");
  test_assert_file_has (folder, LIST, "ITEM_TM02\nITEM_TM03\nITEM_HM01\n");
  test_assert_file_has (folder, CONSTANTS,
                        "LAST_TM_IDX  ITEM_TM03\n#define LAST_TMHM_IDX ITEM_HM01");
  test_assert_value (folder, "tm03", "name", "\"TM03\"");
  test_assert_value (folder, "tm03", "icon.palette", "\"tm_grass_NCLR\"");
  assert_no_finding (folder);
  assert_builds (folder);

  assert_cli (0, "2 species learn TM04", "add", folder, "tm04", "--like", "tm01", "--renumber",
              "sameLearners=true");
  test_assert_file_has (folder, "res/pokemon/mothling/data.json",
                        "\"TM02\",\n            \"TM04\",\n            \"HM01\"");
  test_assert_file_has (folder, "res/pokemon/pebblit/data.json", "[ \"TM01\", \"TM04\" ]");
}

static void
test_new_hm (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  run ("add", folder, "hm02", "--like", "hm01", "--renumber");
  test_assert_file_has (folder, CONSTANTS, "LAST_TMHM_IDX ITEM_HM02");
  test_assert_file_has (folder, TABLE, "item <= ITEM_HM02;");
  assert_no_finding (folder);

  run ("remove", folder, "hm02");
  test_assert_file_has (folder, TABLE, "item <= ITEM_HM01;");
  assert_no_finding (folder);
}

/* Early in 2025 the machines had no named bounds, and scripts had numbers for items. */
static void
test_older_code (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  test_replace (folder, CONSTANTS,
                "#define FIRST_TMHM_IDX ITEM_TM01\n#define LAST_TMHM_IDX ITEM_HM01",
                "#define MAX_TM 2\n#define MAX_TMHM (2 + 1)");
  test_write_text (folder, "src/moves.c", "int Item_IsHMMove(int i) { return sMoves[2 + i]; }\n");
  test_write_text (folder, "res/field/scripts/scripts_old.s",
                   "    CheckItem 0x17, 1, 0x800C\n    BufferItemName 0, 20\n    Message 23\n"
                   "    SetVar 0x8004, 21\n    SetVar 0x8005, 1\n    SetVar 0x8004, 22\n    End\n");
  assert_no_finding (folder);

  assert_cli (
    0, "scripts_old.s:6:20: warning: If this number stands for an item, write ITEM_WILLOW_ROD",
    "add", folder, "tm03", "--renumber");
  test_assert_file_has (folder, CONSTANTS, "#define MAX_TM 3\n#define MAX_TMHM (3 + 1)");
  test_assert_file_has (folder, "src/moves.c", "sMoves[3 + i]");
  test_assert_file_has (folder, "res/field/scripts/scripts_old.s",
                        "    CheckItem ITEM_BRASS_KEY, 1, 0x800C\n    BufferItemName 0, 20\n"
                        "    Message 23\n    SetVar 0x8004, ITEM_HM01\n    SetVar 0x8005, 1\n"
                        "    SetVar 0x8004, 22\n");
  assert_no_finding (folder);
}

static void
test_numbered_items (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  test_write_text (folder, "src/rod.c",
                   "int Has(void) { return Bag_CanRemoveItem(Get(a, 22, b), 22, 22, 22); }\n"
                   "int Fits(void) { return Bag_CanFitItem(bag, 20, 22) + Other(bag, 22, 1); }\n");
  test_write_text (folder, "res/field/scripts/scripts_old.s",
                   "    AddItem 0x8004, 0x8005, 0x800C\n    CallIfEq 0x8004, 0x17, _1\n"
                   "    CallIfEq 0x800C, 0x17, _1\n_1:\n    GoToIfEq 0x8004, 0x17, _1\n");
  test_write_text (folder, "res/field/scripts/scripts_rod.s",
                   "    SetVar 0x8004, 22\n    BufferItemName 0, 0x8004\n"
                   "    SetVar 0x8001, 22\n    BufferItemName 0, 0x8004\n");
  test_write_text (folder, "res/field/scripts/scripts_prize.s",
                   "_1:\n    SetVar 0x8003, 22\n    Return\n"
                   "_2:\n    Call _1\n    AddItem 0x8003, 1, 0x800C\n");

  run ("add", folder, "tm03", "--renumber");
  test_assert_file_has (folder, "res/field/scripts/scripts_prize.s", "0x8003, ITEM_WILLOW_ROD\n");
  test_assert_file_has (folder, "res/field/scripts/scripts_rod.s",
                        "0x8004, ITEM_WILLOW_ROD\n    BufferItemName 0, 0x8004\n"
                        "    SetVar 0x8001, 22\n");
  test_assert_file_has (folder, "src/rod.c", "(Get(a, 22, b), 23, 22, 22)");
  test_assert_file_has (folder, "src/rod.c", "(bag, 20, 22) + Other(bag, 22, 1)");
  test_assert_file_has (folder, "res/field/scripts/scripts_old.s",
                        "    CallIfEq 0x8004, ITEM_BRASS_KEY, _1\n"
                        "    CallIfEq 0x800C, 0x17, _1\n_1:\n    GoToIfEq 0x8004, 0x17, _1\n");
}

/* This is what reverting the addition does in the window. */
static void
test_take_back (gconstpointer layout)
{
  static const ItemField renumber = { .key = "renumber", .type = ITEM_FIELD_BOOLEAN };
  static const char *const additions[][2] = {
    { "ITEM_TM03", "ITEM_TM01" },
    { "ITEM_HM02", "ITEM_HM01" },
    { "ITEM_SLOE_BERRY", "ITEM_FROST_BERRY" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (additions); i++)
    {
      g_autofree char *folder =
        layout != NULL ? test_copy_layout (layout) : copy_sample_with_code ();
      g_autoptr (GArray) options = item_assignments_new ();
      ItemAddRequest request = { .name = additions[i][0], .options = options };
      g_autoptr (GError) error = NULL;
      g_autoptr (ItemEdit) edit = NULL;
      g_autofree char *before = NULL;
      g_autofree char *id = NULL;

      test_write_text (folder, "src/rod.c",
                       "int Has(int i) { return i > ITEM_TM02 && Bag_CanFitItem(bag, 22, 1); }\n");
      before = test_fingerprint (folder);
      edit = test_edit (folder);
      item_assignments_set (options, &renumber, g_variant_new_boolean (TRUE));
      request.like = item_project_lookup (item_edit_get_base (edit), additions[i][1]);
      id = item_edit_add_full (edit, &request, &error);
      g_assert_no_error (error);
      if (layout == NULL && i < 2)
        g_assert_true (platinum_machine_copy_learners (edit, additions[i][1], id, NULL));

      item_edit_remove (edit, id, &error);
      g_assert_no_error (error);
      test_save (edit);
      test_assert_unchanged (folder, before);
    }
}

/* Each command opens the checkout anew, so nothing says that the item has renumbered others. */
static void
test_remove_saved (gconstpointer layout)
{
  static const char *const additions[][2] = {
    { "tm03", "tm01" },
    { "hm02", "hm01" },
    { "sloe_berry", "frost_berry" },
  };
  g_autofree char *folder = layout != NULL ? test_copy_layout (layout) : copy_sample_with_code ();
  g_autofree char *before = NULL;

  test_write_text (folder, "src/rod.c",
                   "int Has(int i) { return i > ITEM_TM02 && Bag_CanFitItem(bag, 22, 1); }\n");
  before = test_fingerprint (folder);
  assert_cli (1, "(--renumber)", "remove", folder, "tm02");

  for (gsize i = 0; i < G_N_ELEMENTS (additions); i++)
    {
      run ("add", folder, additions[i][0], "--like", additions[i][1], "--renumber");
      run ("remove", folder, additions[i][0], "--renumber");
      test_assert_unchanged (folder, before);
    }
}

static void
test_machines_without_bounds (void)
{
  g_autofree char *folder = test_copy_layout ("early");
  g_autofree char *constants = test_read_text (folder, CONSTANTS);
  g_autoptr (GRegex) bounds = g_regex_new ("#define \\w+_TMHM_IDX .*", 0, 0, NULL);
  g_autofree char *without = g_regex_replace_literal (bounds, constants, -1, 0, "", 0, NULL);

  test_write_text (folder, CONSTANTS, without);
  run ("add", folder, "hm02", "--like", "hm01", "--renumber", "teachesMove=MOVE_TUMBLEWEED");
  test_assert_value (folder, "hm02", "teachesMove", "\"MOVE_TUMBLEWEED\"");
  run ("remove", folder, "hm02");
  test_assert_value (folder, "hm01", "teachesMove", "\"MOVE_VINE_BRIDGE\"");
  assert_no_finding (folder);
}

static void
test_remove_renamed (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GArray) options = item_assignments_new ();
  static const ItemField renumber = { .key = "renumber", .type = ITEM_FIELD_BOOLEAN };
  ItemAddRequest request = { .name = "sloe_berry", .options = options };
  g_autoptr (GError) error = NULL;

  item_assignments_set (options, &renumber, g_variant_new_boolean (TRUE));
  request.like = item_project_lookup (item_edit_get_base (edit), "ITEM_FROST_BERRY");
  g_free (item_edit_add_full (edit, &request, &error));
  g_assert_no_error (error);
  g_free (item_edit_rename (edit, "tm02", "tm_two", NULL, &error));
  g_assert_no_error (error);

  /* It was the berry that moved HM01, so this TM must not take its slot away unasked. */
  g_assert_false (item_edit_remove (edit, "tm_two", &error));
  test_assert_contains (error->message, "--renumber");
}

/* In a CSV layout, the code that a new item changes shares src/item.c with the items' own tables.
 */
static void
test_csv_layout (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *tables = test_read_text (folder, "src/item.c");
  g_autofree char *code = g_strconcat (
    "int IsMachine(int item) { return item <= ITEM_HM01; }\n"
    "void *ItemTable_Load(void) { int n = Item_FileID(NUM_ITEMS, 0); return Read(n); }\n",
    tables, NULL);

  test_write_text (folder, "src/item.c", code);
  run ("add", folder, "tm03", "--renumber", "teachesMove=MOVE_TUMBLEWEED");
  run ("add", folder, "hm02", "--renumber");
  run ("add", folder, "sloe_berry", "--like", "frost_berry", "--renumber");
  run ("add", folder, "charm", "--like", "acorn_charm");
  run ("add", folder, "last", "--like", "acorn_charm", "slot=27");
  test_assert_file_has (folder, "src/item.c", "item <= ITEM_HM02;");
  test_assert_file_has (folder, "src/item.c", "Item_FileID(NUM_ITEMS, 0) + 1;");
  test_assert_value (folder, "tm03", "teachesMove", "\"MOVE_TUMBLEWEED\"");
  test_assert_value (folder, "hm01", "teachesMove", "\"MOVE_VINE_BRIDGE\"");
  assert_no_finding (folder);

  run ("remove", folder, "hm02");
  run ("remove", folder, "last");
  test_assert_file_has (folder, "src/item.c", "item <= ITEM_HM01;");
  assert_no_finding (folder);
  assert_builds (folder);
}

static void
test_taken (void)
{
  static const char *const names[] = { "dew_tonic", "stray",      "../up",
                                       "UNUSED_12", "action_use", "category_heal" };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = NULL;

  test_write_text (folder, "res/items/data/stray.json", "mine");
  test_write_text (folder, "src/menu.c", "enum { ITEM_ACTION_USE };\n");
  test_write_text (folder, "generated/item_categories.txt", "ITEM_CATEGORY_HEAL\n");
  before = test_fingerprint (folder);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_free (test_cli (1, "add", folder, names[i], NULL));
  test_assert_unchanged (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/slots/free-slot", test_free_slot);
  g_test_add_func ("/platinum/slots/at-the-end", test_at_the_end);
  g_test_add_func ("/platinum/slots/own-loader", test_own_loader);
  g_test_add_func ("/platinum/slots/last-item-findings", test_last_item_findings);
  g_test_add_func ("/platinum/slots/new-last-item", test_new_last_item);
  g_test_add_func ("/platinum/slots/remove-batch", test_remove_batch);
  g_test_add_func ("/platinum/slots/new-tm", test_new_tm);
  g_test_add_func ("/platinum/slots/new-hm", test_new_hm);
  g_test_add_func ("/platinum/slots/older-code", test_older_code);
  g_test_add_data_func ("/platinum/slots/csv-layout/early", "early", test_csv_layout);
  g_test_add_data_func ("/platinum/slots/csv-layout/late", "late", test_csv_layout);
  g_test_add_func ("/platinum/slots/numbered-items", test_numbered_items);
  g_test_add_data_func ("/platinum/slots/take-back/json", NULL, test_take_back);
  g_test_add_data_func ("/platinum/slots/take-back/early", "early", test_take_back);
  g_test_add_data_func ("/platinum/slots/take-back/late", "late", test_take_back);
  g_test_add_data_func ("/platinum/slots/remove-saved/json", NULL, test_remove_saved);
  g_test_add_data_func ("/platinum/slots/remove-saved/early", "early", test_remove_saved);
  g_test_add_data_func ("/platinum/slots/remove-saved/late", "late", test_remove_saved);
  g_test_add_func ("/platinum/slots/machines-without-bounds", test_machines_without_bounds);
  g_test_add_func ("/platinum/slots/remove-renamed", test_remove_renamed);
  g_test_add_func ("/platinum/slots/taken", test_taken);

  return g_test_run ();
}
