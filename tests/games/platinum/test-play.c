/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that build, and what they would do in play. */

#include "config.h"

#include "games/platinum/game-code.h"

#define CONSTANTS "include/constants/items.h"
#define GRAPHICS "src/items/graphics.c"

#define run(...) g_free (test_cli (0, __VA_ARGS__, NULL))

static void
test_teach (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autoptr (ItemProject) project = test_open (folder);

  test_assert_contains (item_project_find (project, "tm01", NULL)->subtitle, "Cinder Whirl");

  assert_cli (0, "2 species learn TM01", "teach", folder, "tm01", "MOVE_UNDERTOW");
  test_assert_value (folder, "tm01", "teachesMove", "\"MOVE_UNDERTOW\"");
  test_assert_value (folder, "tm01", "icon.palette", "\"tm_water_NCLR\"");
  test_assert_file_has (folder, "res/items/data/tm01.json", "\"A hidden current drags the foe");
  assert_no_finding (folder);

  run ("teach", folder, "tm01", "MOVE_TUMBLEWEED", "--keep-description");
  test_assert_value (folder, "tm01", "icon.palette", "\"tm_grass_NCLR\"");
  test_assert_file_has (folder, "res/items/data/tm01.json", "\"A hidden current");

  assert_cli (0, "tm_fire_NCLR", "set", folder, "tm01", "teachesMove=MOVE_LANTERN_FLASH");
  test_assert_value (folder, "tm01", "icon.palette", "\"tm_grass_NCLR\"");

  assert_cli (1, "not a TM", "teach", folder, "war_drum", "MOVE_UNDERTOW");
  assert_cli (1, "MOVE_UNDERTOW", "teach", folder, "tm01", "MOVE_UNDERTOE");
}

static void
append_machine (const char *folder, const char *id, const char *path)
{
  g_autoptr (GBytes) model = test_read (folder, "res/items/data/hm01.json");
  g_autofree char *lines = g_strconcat (id, "\nMAX_ITEMS", NULL);

  test_write (folder, path, model);
  test_replace (folder, "generated/items.txt", "MAX_ITEMS", lines);
}

static void
test_second_run (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();

  append_machine (folder, "ITEM_TM03", "res/items/data/tm03.json");
  assert_one_finding (folder, "after-run", "error: fieldUseFunc: ITEM_TM03 is outside the range");

  append_machine (folder, "ITEM_TM04", "res/items/data/tm04.json");
  assert_one_finding (folder, "after-run", "warning: fieldUseFunc: ITEM_TM03 to ITEM_TM04");
  run ("build", folder, "-o", out);
}

static void
test_berry_with_own_code (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (GBytes) model = test_read (folder, "res/items/data/frost_berry.json");

  test_write (folder, "res/items/data/sloe.json", model);
  test_replace (folder, "generated/items.txt", "ITEM_BRASS_KEY", "ITEM_SLOE\nITEM_BRASS_KEY");
  assert_one_finding (folder, "after-run", "error: fieldUseFunc: ITEM_SLOE is outside the range");

  test_write_text (folder, "src/berries.c",
                   "int Item_BerryNumber(int item) { return item == ITEM_SLOE ? 2 : item - 17; }");
  assert_no_finding (folder);
}

static void
test_new_ball (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  run ("add", folder, "moon_ball", "--like", "reed_ball");
  assert_cli (0, GRAPHICS ":1:17: warning: sBallIDToPaletteNum has no row for ITEM_MOON_BALL",
              "check", folder);
  assert_cli (0, GRAPHICS ":3:18: warning: sBallThrowGraphics", "check", folder);

  test_replace (folder, GRAPHICS, "1, 1 }", "1, 1, [ITEM_MOON_BALL] = 2 }");
  assert_no_finding (folder);
}

static void
test_new_berry (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  assert_cli (1, "--renumber", "add", folder, "sloe_berry", "--like", "frost_berry");
  run ("add", folder, "sloe_berry", "--like", "frost_berry", "--renumber");
  test_assert_file_has (folder, CONSTANTS, "LAST_BERRY_IDX ITEM_SLOE_BERRY");
  assert_cli (0, GRAPHICS ":8:1: warning: ITEM_SLOE_BERRY", "check", folder);
  assert_cli (0, "berry_tag.order:4:1: warning: ITEM_SLOE_BERRY", "check", folder);

  test_replace (folder, GRAPHICS, "{ 4, 5, 6 },", "{ 4, 5, 6 }, { 7, 8, 9 },");
  test_replace (folder, "res/graphics/berry_tag/berry_tag.order", "frost.NCGR",
                "frost.NCGR\nsloe.NCGR");
  assert_one_finding (folder, "berry-unfinished", "res/text/berry_names.json:");
  test_replace (folder, "res/text/berry_names.json", "\"Frost\"",
                "\"Frost\" }, { \"id\": \"c\", \"en_US\": \"Sloe\"");
  assert_no_finding (folder);
}

static void
test_new_mail (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  run ("add", folder, "sea_mail", "--like", "kite_mail");
  assert_one_finding (folder, "mail-unfinished", "mail.order:4:1: warning: ITEM_SEA_MAIL");
}

/* Until September 2025, upstream had no names for the bounds of mulch or the table of plants. */
static void
test_unnamed_tables (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  test_replace (folder, CONSTANTS, "#define SHOP_ITEM_END",
                "#define ITEM_USE_FUNC_MULCH 10\n#define SHOP_ITEM_END");
  run ("rename", folder, "acorn_charm", "growth_mulch");
  test_set (folder, "growth_mulch", "fieldUseFunc", "ITEM_USE_FUNC_MULCH");
  assert_no_finding (folder);
  run ("add", folder, "peat", "--like", "growth_mulch");
  assert_one_finding (folder, "mulch-outside-run", "from ITEM_GROWTH_MULCH to ITEM_GROWTH_MULCH");

  test_replace (folder, GRAPHICS, "gBerryGraphicsTable", "Unk_ov5_021FB67C");
  run ("add", folder, "sloe_berry", "--like", "frost_berry", "--renumber");
  assert_cli (0, "Add a row to Unk_ov5_021FB67C", "check", folder);
}

static void
test_mulch (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_replace (folder, CONSTANTS, "#define SHOP_ITEM_END",
                "#define ITEM_USE_FUNC_MULCH 10\n#define FIRST_MULCH_IDX ITEM_ACORN_CHARM\n"
                "#define LAST_MULCH_IDX ITEM_ACORN_CHARM\n#define SHOP_ITEM_END");
  test_set (folder, "acorn_charm", "fieldUseFunc", "ITEM_USE_FUNC_MULCH");

  run ("add", folder, "peat", "--like", "acorn_charm");
  assert_one_finding (folder, "mulch-outside-run", "ITEM_PEAT is apart from the other mulch");

  run ("remove", folder, "peat");
  run ("add", folder, "peat", "--like", "acorn_charm", "--renumber");
  test_assert_file_has (folder, CONSTANTS, "LAST_MULCH_IDX ITEM_PEAT");
  assert_no_finding (folder);
}

static void
test_hold_effect (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  run ("hold-effect", folder, "war_drum", "louder drums");
  run ("hold-effect", folder, "amber_lump", "HOLD_EFFECT_LOUDER_DRUMS");
  test_assert_file_has (folder, "generated/item_hold_effects.txt",
                        "_GRASS\nHOLD_EFFECT_LOUDER_DRUMS\n");
  assert_one_finding (folder, "hold-effect-unhandled", "no code mentions HOLD_EFFECT_LOUDER_DRUMS");

  test_write_text (folder, "res/battle/scripts/drums.s", "\n    Check HOLD_EFFECT_LOUDER_DRUMS\n");
  assert_no_finding (folder);
  assert_cli (0, "res/battle/scripts/drums.s:2", "hold-effect", folder, "war_drum");

  /* Only a comment names this one. */
  test_set (folder, "war_drum", "holdEffect", "HOLD_EFFECT_STRENGTHEN_GRASS");
  assert_one_finding (folder, "hold-effect-unhandled", "HOLD_EFFECT_STRENGTHEN_GRASS");
  test_write_text (folder, "res/battle/scripts/grass.s",
                   "    GetItemHoldEffect USER, TEMP\n    Compare OPCODE_EQU, TEMP, 9, Boost\n");
  assert_no_finding (folder);
  assert_cli (1, "letters and digits", "hold-effect", folder, "war_drum", "*/");
}

static void
set_description_length (const char *folder, guint length)
{
  g_autofree char *letters = g_strnfill (length - 2, 'i');
  g_autofree char *text =
    g_strdup_printf ("[\"%.43s\\n\", \"%.43s\\n\", \"%s\"]", letters, letters, letters + 86);

  test_set (folder, "war_drum", "description", text);
}

static void
test_description (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  set_description_length (folder, 129);
  assert_no_finding (folder);
  set_description_length (folder, 130);
  assert_one_finding (folder, "description-too-long",
                      "130 characters, but the bag has room for 129");
  test_replace (folder, "src/items/table.c", "130", "200");
  assert_no_finding (folder);
}

static void
test_pockets (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_replace (folder, "include/bag.h", "TMHM_POCKET_SIZE        20", "TMHM_POCKET_SIZE 2");
  assert_one_finding (folder, "pocket-overfull", "POCKET_TMHMS has 3 items");
  fix_first_finding (folder);
  test_assert_file_has (folder, "include/bag.h", "TMHM_POCKET_SIZE 3\n");

  test_replace (folder, CONSTANTS, "#define POCKET_MAX",
                "#define BATTLE_POCKET_SIZE 3\n#define POCKET_MAX");
  assert_no_finding (folder);
  test_set (folder, "war_drum", "battlePocket", "BATTLE_POCKET_MASK_RECOVER_PP");
  test_set (folder, "amber_lump", "battlePocket", "BATTLE_POCKET_MASK_RECOVER_PP");
  assert_one_finding (folder, "battle-pocket-overfull", "“HP/PP Restore”");
}

static void
test_medicine (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_set (folder, "dew_tonic", "itemUseParams", "{\"friendshipLow\": 3}");
  assert_one_finding (folder, "medicine-without-effect", "dew_tonic.json");
  test_write_text (folder, "src/item_use_pokemon.c", "int own = ITEM_DEW_TONIC;\n");
  assert_no_finding (folder);

  test_set (folder, "amber_lump", "fieldPocket", "POCKET_MEDICINE");
  assert_one_finding (folder, "medicine-without-effect", "does not offer to use it");
}

static void
test_battle_use_names (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);
  g_autofree char *words =
    item_project_describe_field (project, item_project_find (project, "reed_ball", NULL),
                                 item_project_lookup_field (project, "battleUseFunc"));

  g_assert_cmpstr (words, ==, "Catches a Pokémon");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/play/teach", test_teach);
  g_test_add_func ("/platinum/play/second-run", test_second_run);
  g_test_add_func ("/platinum/play/berry-with-own-code", test_berry_with_own_code);
  g_test_add_func ("/platinum/play/new-ball", test_new_ball);
  g_test_add_func ("/platinum/play/new-berry", test_new_berry);
  g_test_add_func ("/platinum/play/new-mail", test_new_mail);
  g_test_add_func ("/platinum/play/unnamed-tables", test_unnamed_tables);
  g_test_add_func ("/platinum/play/mulch", test_mulch);
  g_test_add_func ("/platinum/play/hold-effect", test_hold_effect);
  g_test_add_func ("/platinum/play/description", test_description);
  g_test_add_func ("/platinum/play/pockets", test_pockets);
  g_test_add_func ("/platinum/play/medicine", test_medicine);
  g_test_add_func ("/platinum/play/battle-use-names", test_battle_use_names);

  return g_test_run ();
}
