/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Putting an item somewhere with add-use. */

#include "support/test-layouts.h"
#include "support/test-projects.h"

#define PUDDLET "res/pokemon/puddlet/data.json"
#define LAGOONE "res/pokemon/lagoone/data.json"
#define MAREN "res/trainers/data/sailor_maren.json"
#define BALLS "res/field/scripts/scripts_visible_items.s"
#define PIER "res/field/scripts/scripts_pier.s"

static void
assert_file (const char *root, const char *path, const char *expected)
{
  g_autofree char *text = test_read_text (root, path);

  g_assert_cmpstr (text, ==, expected);
}

/* Runs add-use for the Amber Lump, which must change just @find in @path to @replacement. */
static void
assert_changes (const char *root,
                const char *kind,
                const char *where,
                const char *option,
                const char *path,
                const char *find,
                const char *replacement)
{
  g_autoptr (GString) expected = g_string_new_take (test_read_text (root, path));

  g_assert_cmpuint (g_string_replace (expected, find, replacement, 1), ==, 1);
  g_free (test_cli (0, "add-use", root, "amber_lump", kind, where, option, NULL));
  assert_file (root, path, expected->str);
}

static void
assert_refused (
  const char *root, const char *kind, const char *where, const char *option, const char *cause)
{
  g_autofree char *before = test_fingerprint (root);
  g_autofree char *output = test_cli (1, "add-use", root, "tide_stone", kind, where, option, NULL);

  test_assert_contains (output, cause);
  test_assert_unchanged (root, before);
}

static void
test_swaps (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  assert_changes (root, "ball", "old mill", "quantity=12", BALLS,
                  "ITEM_TM02\n    SetVar VAR_0x8009, 1",
                  "ITEM_AMBER_LUMP\n    SetVar VAR_0x8009, 12");
  assert_changes (root, "ball", "VisibleItems_CliffPath_DewTonic", NULL, BALLS, "ITEM_DEW_TONIC",
                  "ITEM_AMBER_LUMP");
  assert_changes (root, "hidden", "include/data/field/hidden_items.h:11", NULL,
                  "include/data/field/hidden_items.h", "ITEM_TIDE_STONE", "ITEM_AMBER_LUMP");
}

static void
test_shop (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  g_free (test_cli (0, "add-use", root, "amber_lump", "shop", "PokeMartCommonItems", "tier=3",
                    "price=1234", NULL));
  test_assert_file_has (root, "include/data/mart_items.h", "{ ITEM_AMBER_LUMP, 0x3 }");
  test_assert_value (root, "amber_lump", "price", "1234");
}

static void
test_pickup (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (GString) code = g_string_new ("static const u16 sRarePickupItems[] = {\n");
  g_autofree char *places = NULL;

  for (guint i = 0; i < 10; i++)
    g_string_append (code, "  ITEM_TM01,\n");
  g_string_append (code, "  ITEM_TM02,\n};\n"
                         "void f (void) { if (sRarePickupItems[0]) { g (ITEM_TM01); } }\n");
  test_write_text (root, "src/battle.c", code->str);

  places = test_cli (0, "places", root, "pickup", NULL);
  g_assert_true (g_str_has_prefix (places,
                                   "rare-1: Rare Pickup Items, slot 1: levels 1–10: ITEM_TM01\n"
                                   "rare-2: Rare Pickup Items, slot 2: levels 1–20: ITEM_TM01\n"));
  g_assert_true (
    g_str_has_suffix (places, "rare-11: Rare Pickup Items, slot 11: levels 91–100: ITEM_TM02\n"));
  assert_changes (root, "pickup", "rare-11", NULL, "src/battle.c", "ITEM_TM02", "ITEM_AMBER_LUMP");
}

static void
test_gift_name (void)
{
  static const char script[] = "Pier_Angler:\n"
                               "    BufferItemName 0, @\n"
                               "    BufferItemName 1, ITEM_TM01\n"
                               "    GoToIfCannotFitItem @, 1, VAR_RESULT, Pier_Full\n"
                               "    AddItem @, 1, VAR_RESULT\n"
                               "    End\n"
                               "Pier_Afterwards:\n"
                               "    BufferItemNameWithArticle 0, #\n"
                               "    End\n";

  /* The other routine goes with the gift only while the script has no other use for the item. */
  for (guint gives_twice = 0; gives_twice < 2; gives_twice++)
    {
      g_autofree char *root = test_copy_sample ("platinum");
      g_autoptr (GString) before = g_string_new (script);
      g_autoptr (GString) after = NULL;

      if (gives_twice)
        g_string_append (before, "Pier_Child:\n    AddItem ITEM_WILLOW_ROD, 1, VAR_RESULT\n");
      after = g_string_new (before->str);
      g_string_replace (before, "@", "ITEM_WILLOW_ROD", 0);
      g_string_replace (before, "#", "ITEM_WILLOW_ROD", 0);
      g_string_replace (after, "@", "ITEM_AMBER_LUMP", 0);
      g_string_replace (after, "#", gives_twice ? "ITEM_WILLOW_ROD" : "ITEM_AMBER_LUMP", 0);

      test_write_text (root, PIER, before->str);
      g_free (test_cli (0, "add-use", root, "amber_lump", "gift", "Pier_Angler", NULL));
      assert_file (root, PIER, after->str);
    }
}

static void
test_gift_flow (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *places = NULL;
  g_autofree char *notes =
    test_cli (0, "add-use", root, "tm01", "gift", "res/field/scripts/scripts_lighthouse.s:7", NULL);

  test_assert_contains (
    notes, ":12:1: warning: The script still checks whether the player has the old item");
  test_write_text (root, PIER,
                   "Pier_Give:\n    Common_GiveItemQuantity\n    End\n"
                   "Pier_Prize:\n    SetVar VAR_0x8004, ITEM_TM01\n    GoTo Pier_Give\n"
                   "Pier_Stall:\n    SetVar VAR_0x8004, 2\n    SetVar VAR_0x8005, 200\n"
                   "    CanFitItem ITEM_TM02, VAR_0x8004, VAR_RESULT\n    End\n");

  /* The stall has a count in the variable, and no item's number. */
  places = test_cli (0, "places", root, "gift", NULL);
  g_assert_true (g_str_has_suffix (places, "\nPier_Prize: Pier Prize: ITEM_TM01\n"));
}

static void
test_gift_paths (void)
{
  static const char script[] =
    "#define PRIZE VAR_0x8004\n"
    "Pier_Asks:\n    SetVar VAR_0x8004, ITEM_TM01\n    BufferItemName 0, VAR_0x8004\n"
    "    GoToIfEq VAR_RESULT, MENU_NO, Pier_Loop\n"
    "    GoToIfEq VAR_RESULT, MENU_YES, Pier_Give\n    End\n"
    "Pier_Loop:\n    GoTo Pier_Loop\n"
    "Pier_Give:\n    Common_GiveItemQuantity\n    End\n"
    "Pier_Alias:\n    SetVar PRIZE, ITEM_TM02\n    Call Pier_Bow\n    GoTo Pier_Give\n"
    "Pier_Bow:\n    Return\n"
    "Pier_Copy:\n    SetVar 0x8003, 1\n    SetVar 0x8004, 0x8003\n    GoTo Pier_Give\n"
    "Pier_Draw:\n    Call Pier_Pick\n    AddItem VAR_0x8001, 1, VAR_RESULT\n    End\n"
    "Pier_Pick:\n    GoToIfEq VAR_RESULT, 1, Pier_Won\n    Return\n"
    "Pier_Won:\n    SetVar VAR_0x8001, ITEM_HM01\n    Return\n"
    "Pier_NotTaken:\n    SetVar PRIZE, ITEM_TM01\n    RemoveItem PRIZE, 1\n    GoTo Pier_Give\n"
    "Pier_NotRandom:\n    SetVar PRIZE, 2\n    GetRandom PRIZE, 5\n    GoTo Pier_Give\n"
    "Pier_NotKept:\n    SetVar 0x8001, 2\n    Call Pier_Won\n    AddItem 0x8001, 1\n    End\n";
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *places = NULL;

  test_write_text (root, PIER, script);
  places = test_cli (0, "places", root, "gift", NULL);
  test_assert_contains (places, "Pier_Asks: Pier Asks: ITEM_TM01\n");
  test_assert_contains (places, "Pier_Alias: Pier Alias: ITEM_TM02\n");
  test_assert_contains (places, "Pier_Copy: Pier Copy: ITEM_");
  test_assert_contains (places, "Pier_Won: Pier Won: ITEM_HM01\n");
  g_assert_null (strstr (places, "Pier_Not"));

  g_free (test_cli (0, "add-use", root, "amber_lump", "gift", "Pier_Asks", NULL));
  test_assert_file_has (root, PIER, "Pier_Asks:\n    SetVar VAR_0x8004, ITEM_AMBER_LUMP\n");
}

/* Early checkouts have numbers for items, and only the maps' events tell where a ball lies. */
static void
test_numbers (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *list = test_read_text (root, "generated/items.txt");
  g_auto (GStrv) ids = g_strsplit (list, "\n", 0);
  g_autofree char *places = NULL;
  g_autofree char *findings = NULL;

  test_write_text (
    root, "res/field/scripts/scripts_unk_0404.s",
    "    ScriptEntry _0010\n    ScriptEntry _0020\n"
    "_0010:\n    SetVar 0x8008, 1\n    SetVar 0x8009, 1\n    GoTo _0100\n    End\n"
    "_0020:\n    SetVar 0x8008, 0x2\n    SetVar 0x8009, 1\n    GoTo _0100\n    End\n");
  test_write_text (root, PIER,
                   "_0000:\n    BufferItemName 0, 1\n    SetVar 0x8004, 1\n    SetVar 0x8005, 1\n"
                   "    CallCommonScript 0x7FC\n    SetVar 0x8004, 2\n    End\n");
  test_write_text (root, "res/field/events/events_salt_marsh.json",
                   "{ \"object_events\": [ { \"script\": 7001, \"x\": 7000 } ] }");

  places = test_cli (0, "places", root, "ball", NULL);
  test_assert_contains (places, "_0020: Salt Marsh: ");
  test_assert_contains (places, "_0010: Unused 7000: ");

  g_free (test_cli (0, "add-use", root, ids[3], "ball", "salt marsh", NULL));
  test_assert_file_has (root, "res/field/scripts/scripts_unk_0404.s", "SetVar 0x8008, 0x3\n");
  g_free (test_cli (0, "add-use", root, ids[3], "gift", "pier", NULL));
  assert_file (root, PIER,
               "_0000:\n    BufferItemName 0, 3\n    SetVar 0x8004, 3\n    SetVar 0x8005, 1\n"
               "    CallCommonScript 0x7FC\n    SetVar 0x8004, 2\n    End\n");

  g_free (test_cli (0, "remove", root, ids[3], NULL));
  findings = test_check (root);
  test_assert_contains (findings, "scripts_pier.s:3:1: error: There is no item “ITEM_UNUSED_3”");
}

static void
test_wild (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *note = NULL;

  assert_changes (root, "held", "SPECIES_LAGOONE", NULL, LAGOONE, "\"common\": \"ITEM_NONE\"",
                  "\"common\": \"ITEM_AMBER_LUMP\"");
  assert_changes (root, "held", "puddlet", "slot=rare", PUDDLET, "\"rare\": \"ITEM_TIDE_STONE\"",
                  "\"rare\": \"ITEM_AMBER_LUMP\"");

  note = test_cli (0, "add-use", root, "tm01", "wild", "lagoone", "slot=always", NULL);
  test_assert_contains (note, "TM01 takes the place of Amber Lump");
  test_assert_file_has (root, LAGOONE,
                        "\"common\": \"ITEM_TM01\",\n        \"rare\": \"ITEM_TM01\"");
}

static void
test_trainer (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  assert_changes (root, "trainer", "sailor_maren", "slot=1", MAREN, "ITEM_BRAMBLE_BERRY",
                  "ITEM_AMBER_LUMP");

  /* The game's tool looks at the first Pokémon to see whether the party has items. */
  test_write_text (root, MAREN, "{\"party\": [{\"item\": null}, {\"item\": null}]}");
  g_free (test_cli (0, "add-use", root, "amber_lump", "trainer", "TRAINER_SAILOR_MAREN", NULL));
  assert_file (root, MAREN,
               "{\"party\": [{\"item\": \"ITEM_NONE\"}, {\"item\": \"ITEM_AMBER_LUMP\"}]}");
}

static void
test_evolution (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autofree char *findings = NULL;

  assert_changes (root, "evolution", "puddlet", "species=cinderowl", PUDDLET, "        ]\n",
                  "        ],\n        [ \"EVO_USE_ITEM\", \"ITEM_AMBER_LUMP\", "
                  "\"SPECIES_CINDEROWL\" ]\n");
  test_assert_value (root, "amber_lump", "fieldUseFunc", "\"ITEM_USE_FUNC_EVO_STONE\"");
  test_assert_value (root, "amber_lump", "itemUseParams", "{}");

  g_free (test_cli (0, "add-use", root, "acorn_charm", "evolution", "lagoone",
                    "species=SPECIES_PUDDLET", "method=EVO_TRADE_WITH_HELD_ITEM", NULL));
  test_assert_value (root, "acorn_charm", "fieldUseFunc", "\"ITEM_USE_FUNC_NONE\"");
  findings = test_cli (0, "uses", root, "acorn_charm", NULL);
  test_assert_contains (findings, "evolution: Lagoone into Puddlet");
  g_free (findings);

  findings = test_check (root);
  g_assert_cmpstr (findings, ==, "");
  g_free (findings);

  test_set (root, "amber_lump", "fieldUseFunc", "ITEM_USE_FUNC_NONE");
  findings = test_check (root);
  test_assert_contains (findings, "The evolution of Puddlet into Cinderowl");
}

/* The table of items in src/item.c is the items' own data, and no use of them. */
static void
test_older_layout (gconstpointer layout)
{
  g_autofree char *root = test_copy_layout (layout);
  g_autofree char *before = test_check (root);
  g_autofree char *uses = test_cli (0, "uses", root, "willow_rod", NULL);
  g_autofree char *after = NULL;

  g_assert_cmpstr (uses, ==, "");
  g_free (
    test_cli (0, "add-use", root, "amber_lump", "evolution", "lagoone", "species=puddlet", NULL));
  test_assert_value (root, "amber_lump", "fieldUseFunc", "\"ITEM_USE_FUNC_EVO_STONE\"");
  after = test_check (root);
  g_assert_cmpstr (after, ==, before);
}

static void
test_evolution_limit (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  test_write_text (root, "include/struct_defs/species.h", "#define MAX_EVOLUTIONS 1\n");
  test_write_text (root, LAGOONE, "{\"evolutions\": [[\"EVO_LEVEL\", 30, \"SPECIES_CINDEROWL\"]]}");

  assert_refused (root, "evolution", "lagoone", "species=SPECIES_PUDDLET", "MAX_EVOLUTIONS");
  assert_changes (root, "evolution", "lagoone", "species=SPECIES_CINDEROWL", LAGOONE,
                  "[\"EVO_LEVEL\", 30, \"SPECIES_CINDEROWL\"]",
                  "[ \"EVO_USE_ITEM\", \"ITEM_AMBER_LUMP\", \"SPECIES_CINDEROWL\" ]");
}

static void
test_refusals (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  assert_refused (root, "pocket", "puddlet", NULL, "The kinds are: shop, ball, hidden");
  assert_refused (root, "held", "pudlet", NULL, "puddlet");
  assert_refused (root, "held", "puddlet", "slot=often", "slot: ");
  assert_refused (root, "held", "puddlet", "level=3", "There is no field “level”");
  assert_refused (root, "gift", "Lighthouse Keeper Welcome", NULL, "matches several places");
  assert_refused (root, "evolution", "lagoone", NULL, "species: ");
  assert_refused (root, "evolution", "puddlet", "species=SPECIES_CINDEROWL",
                  "Puddlet already evolves into Lagoone by this item");

  test_write_text (root, MAREN, "{\n\"party\": [");
  assert_refused (root, "trainer", "sailor_maren", NULL, MAREN ":2:");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/places/swaps", test_swaps);
  g_test_add_func ("/platinum/places/shop", test_shop);
  g_test_add_func ("/platinum/places/pickup", test_pickup);
  g_test_add_func ("/platinum/places/gift-name", test_gift_name);
  g_test_add_func ("/platinum/places/gift-flow", test_gift_flow);
  g_test_add_func ("/platinum/places/gift-paths", test_gift_paths);
  g_test_add_func ("/platinum/places/numbers", test_numbers);
  g_test_add_func ("/platinum/places/wild", test_wild);
  g_test_add_func ("/platinum/places/trainer", test_trainer);
  g_test_add_func ("/platinum/places/evolution", test_evolution);
  g_test_add_data_func ("/platinum/places/early-layout", "early", test_older_layout);
  g_test_add_data_func ("/platinum/places/late-layout", "late", test_older_layout);
  g_test_add_func ("/platinum/places/evolution-limit", test_evolution_limit);
  g_test_add_func ("/platinum/places/refusals", test_refusals);
  return g_test_run ();
}
