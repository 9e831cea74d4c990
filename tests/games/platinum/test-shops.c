/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/game-code.h"

#define MARTS "include/data/mart_items.h"
#define MENU "src/prizes/menu.c"
#define LISTS "src/prizes/lists.c"
#define COUNTERS "src/prizes/counters.c"
#define SCRIPT "res/field/scripts/scripts_arcade.s"

#define COMMON "PokeMartCommonItems"
#define HARBOR "HarborMartSpecialties"
#define CORNER "sGameCornerPrizeData"

#define shop(folder, ...) g_free (test_cli (0, "shop", folder, __VA_ARGS__, NULL))

/* The file was @before, and now differs from that in @find alone. */
static void
assert_replaced (
  const char *folder, const char *path, const char *before, const char *find, const char *replace)
{
  g_autoptr (GString) expected = g_string_new (before);
  g_autofree char *actual = test_read_text (folder, path);

  g_assert_cmpuint (g_string_replace (expected, find, replace, 1), ==, 1);
  g_assert_cmpstr (actual, ==, expected->str);
}

static void
test_list (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autoptr (ItemProject) project = test_open (folder);
  ItemShop *orchard = item_project_find_shop (project, "OrchardStallStock", NULL);
  ItemShop *counter = item_project_find_shop (project, "RightCounter", NULL);
  ItemShop *corner = item_project_find_shop (project, CORNER, NULL);
  const ItemRecord *machine = counter->rows->pdata[1];

  g_assert_cmpuint (item_project_get_shops (project, NULL, NULL)->len, ==, 6);
  g_assert_null (item_project_find_shop (project, "HarborSealStock", NULL));
  g_assert_cmpstr (orchard->title, ==, "Orchard Stall");
  g_assert_cmpuint (orchard->rows->len, ==, 4);

  g_assert_cmpstr (machine->title, ==, "TM02 Undertow");
  g_assert_cmpint (item_record_get_integer (machine, "price", 0), ==, 48);
  g_assert_cmpstr (item_shop_lookup_field (counter, "price")->unit, ==, "BP");
  g_assert_cmpint (item_record_get_integer (corner->rows->pdata[1], "price", 0), ==, 4000);
  g_assert_cmpuint (corner->max_rows, ==, 27);
  assert_no_finding (folder);
}

static void
test_edit_mart (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = test_read_text (folder, MARTS);

  shop (folder, HARBOR, "add", "tm01", "price=77");
  shop (folder, HARBOR, "move", "tide_stone", "--row", "4");
  shop (folder, HARBOR, "remove", "kite_mail");
  assert_replaced (
    folder, MARTS, before,
    "    ITEM_KITE_MAIL,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n    ITEM_WAR_DRUM,\n",
    "    ITEM_WAR_DRUM,\n    ITEM_TM01,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n");
  test_assert_value (folder, "tm01", "price", "77");
}

static void
test_edit_common (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = test_read_text (folder, MARTS);

  shop (folder, COMMON, "add", "war_drum", "tier=6");
  shop (folder, COMMON, "set", "ember_feather", "tier=2");
  assert_replaced (folder, MARTS, before, "FEATHER, 0x5 }\n",
                   "FEATHER, 0x2 },\n    { ITEM_WAR_DRUM, 0x6 }\n");
}

static void
test_other_styles (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_write_text (folder, MARTS,
                   "\xef\xbb\xbf"
                   "const Row " COMMON
                   "[] =\r\n{\r\n\t{.requiredBadges = 1, .itemID = ITEM_TM01},\r\n};\r\n"
                   "static const u16 Tiny[3] = { ITEM_TM01, 0x9, 0xFFFF };\r\n");
  assert_cli (0, "Tiny 2: ITEM_TIDE_STONE", "shop", folder);
  shop (folder, COMMON, "add", "tm02", "tier=3");
  shop (folder, "Tiny", "add", "tm02");

  test_assert_file_has (folder, MARTS,
                        "ITEM_TM01},\r\n\t{.requiredBadges = 3, .itemID = ITEM_TM02},\r\n};\r\n");
  test_assert_file_has (folder, MARTS, "Tiny[4] = { ITEM_TM01, 0x9, ITEM_TM02, 0xFFFF };\r\n");
}

static void
test_frontier (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *fingerprint = test_fingerprint (folder);

  shop (folder, "LeftCounter", "add", "acorn_charm", "price=24", "--row", "1");
  test_assert_file_has (folder, COUNTERS,
                        "{\n        ITEM_ACORN_CHARM,\n        ITEM_IRON_BISCUIT,");
  test_assert_file_has (folder, MENU,
                        "{\n    { ITEM_ACORN_CHARM, 24 },\n    { ITEM_IRON_BISCUIT, 1 }");
  test_assert_file_has (folder, LISTS, "TMS_START_ID   3\n");
  test_assert_file_has (folder, LISTS,
                        "ITEMS_START_ID] = { ITEM_ACORN_CHARM, 24 },\n"
                        "    { ITEM_IRON_BISCUIT, 1 },\n    { ITEM_WAR_DRUM, 16 },\n"
                        "    [FRONTIER_MART_TMS_START_ID] = { ITEM_TM01, 32 }, //");
  test_assert_value (folder, "acorn_charm", "price", "800");
  assert_no_finding (folder);

  /* A price stays for as long as either counter sells the item. */
  shop (folder, "RightCounter", "add", "acorn_charm");
  shop (folder, "LeftCounter", "remove", "acorn_charm");
  assert_cli (0, "ITEM_ACORN_CHARM price=24", "shop", folder, "RightCounter");
  shop (folder, "RightCounter", "remove", "acorn_charm");
  test_assert_unchanged (folder, fingerprint);

  shop (folder, "RightCounter", "move", "tm02", "--row", "1");
  shop (folder, "RightCounter", "set", "tm01", "item=hm01");
  shop (folder, "RightCounter", "add", "tide_stone");
  test_assert_file_has (folder, LISTS,
                        "= { ITEM_TM02, 48 }, // The machines begin here.\n"
                        "    { ITEM_HM01, 32 },\n    { ITEM_TIDE_STONE, 32 }\n");
  assert_no_finding (folder);
}

static void
test_own_prize_list (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  test_replace (folder, LISTS, "ITEM_WAR_DRUM", "ITEM_AMBER_LUMP");
  before = test_read_text (folder, LISTS);
  assert_cli (0, "left as it is", "shop", folder, "LeftCounter", "add", "acorn_charm");
  after = test_read_text (folder, LISTS);
  g_assert_cmpstr (after, ==, before);
}

static void
test_game_corner (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *fingerprint = test_fingerprint (folder);

  shop (folder, CORNER, "add", "amber_lump", "price=12000");
  test_assert_file_has (folder, LISTS, "{ ITEM_TM02, 4000 },\n    { ITEM_AMBER_LUMP, 12000 }\n");
  test_assert_file_has (folder, SCRIPT, "SetVar VAR_COUNT, 3\n");
  assert_no_finding (folder);
  shop (folder, CORNER, "remove", "amber_lump");
  test_assert_unchanged (folder, fingerprint);

  test_replace (folder, SCRIPT, "COUNT, 2", "COUNT, 5");
  assert_one_finding (folder, "prize-count", SCRIPT ":2:23: error: The script offers 5 prizes");
  fix_first_finding (folder);
  test_assert_unchanged (folder, fingerprint);
}

static void
test_limits (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);

  g_assert_cmpuint (item_project_find_shop (project, COMMON, NULL)->max_rows, ==, 63);
  g_assert_cmpuint (item_project_find_shop (project, HARBOR, NULL)->max_rows, ==, 255);

  test_write_text (folder, "src/marts.c",
                   "#define MAX_SHOP_ITEMS 5\n"
                   "int ScrCmd_PokeMartCommon(void) {\n  u16 items[8];\n  switch (badges) {\n"
                   "  case 0: tier = 1; break;\n  case 1: tier = 2; break;\n"
                   "  case 2: tier = 3; break;\n  case 3: case 4: tier = 4; break;\n"
                   "  case 5: tier = 5; break;\n  case 6: tier = 6; break;\n"
                   "  case 7: tier = 7; break;\n  }\n}\n");
  shop (folder, COMMON, "add", "tm01", "tier=7");
  shop (folder, HARBOR, "add", "tm01");
  assert_no_finding (folder);
  assert_cli (1, "at most 7", "shop", folder, COMMON, "add", "tm02");
  assert_cli (1, "at most 4", "shop", folder, HARBOR, "add", "tm02");
}

static void
test_refusals (void)
{
  g_autofree char *folder = copy_sample_with_code ();
  g_autofree char *before = NULL;

  shop (folder, CORNER, "remove", "tm02");
  before = test_fingerprint (folder);
  assert_cli (1, "already sells", "shop", folder, HARBOR, "add", "war_drum");
  assert_cli (1, "can own", "shop", folder, HARBOR, "add", "none");
  assert_cli (1, "0 }; int x", "shop", folder, HARBOR, "add", "0 }; int x");
  assert_cli (1, "1 to 6", "shop", folder, COMMON, "add", "tm01", "tier=7");
  assert_cli (1, "HarborSealStock", "shop", folder, "HarborSealStock", "add", "tm01");
  assert_cli (1, "at least one", "shop", folder, CORNER, "remove", "tide_stone");
  test_assert_unchanged (folder, before);
}

static void
test_faults (void)
{
  /* clang-format off */
  static const struct
  {
    const char *path, *find, *replace, *rule, *expected;
  } faults[] = {
    { MARTS, "ITEM_WAR_DRUM", "ITEM_WAR_DRUN", "unknown-item", ":15:5: error: ITEM_WAR_DRUN is not in generated/items.txt. Did you mean ITEM_WAR_DRUM?" },
    { MARTS, "ITEM_WAR_DRUM", "ITEM_KITE_MAIL", "sold-twice", ":15:5: warning: ITEM_KITE_MAIL is listed twice" },
    { MARTS, "ITEM_WAR_DRUM,", "ITEM_WAR_DRUM", "shop-syntax", ":16:5: error: A comma is missing" },
    { MARTS, "ITEM_WAR_DRUM,", "ITEM_WAR_DRUM,,", "unreadable-file", ":12:11: error: " HARBOR " is never closed, or has two commas" },
    { MARTS, "ITEM_WAR_DRUM,\n    SHOP_ITEM_END", "ITEM_WAR_DRUM", "shop-syntax", ":16:1: error: " HARBOR " does not end with SHOP_ITEM_END" },
    { MARTS, "SHOP_ITEM_END", "SHOP_ITEM_END, ITEM_TM01", "never-sold", ":16:20: warning: " HARBOR " never sells" },
    { MARTS, "0x4", "7", "never-sold", ":5:24: warning: ITEM_COMET_BALL is never sold" },
    { MARTS, ", 0x4", "", "shop-syntax", ":5:5: error: Expected { item, tier }" },
    { MARTS, "ITEM_WAR_DRUM", "ITEM_HM01", "sold-for-nothing", "hm01.json:14:12: warning: price: " HARBOR " sells it for 0" },
    { "res/items/data/war_drum.json", "600", "10000", "price-too-long", "no more than 9999" },
    { MENU, "    { ITEM_WAR_DRUM, 16 },\n", "", "no-bp-price", COUNTERS ":10:9: warning: ITEM_WAR_DRUM has no BP price" },
    { MENU, ", 16", ", 0", "sold-for-nothing", MENU ":3:22: warning: ITEM_WAR_DRUM costs 0 BP" },
    { LISTS, "ITEM_TIDE_STONE", "ITEM_WILLOW_ROD", "prize-taken-for-tm", SCRIPT ":8:5: warning: The prize ITEM_WILLOW_ROD" },
    { SCRIPT, "COUNT, 2", "COUNT, 1", "prize-count", "never sees the rest" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *folder = copy_sample_with_code ();

      test_replace (folder, faults[i].path, faults[i].find, faults[i].replace);
      assert_one_finding (folder, faults[i].rule, faults[i].expected);
    }
}

static void
test_wider_menu (void)
{
  g_autofree char *folder = copy_sample_with_code ();

  test_replace (folder, MENU, "price, 4", "price, 5");
  test_set (folder, "war_drum", "price", "10000");
  assert_no_finding (folder);
}

static void
test_corpus (void)
{
  g_autofree char *folder = test_corpus_path ("platinum/project");
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (ItemEdit) edit = NULL;
  g_auto (GStrv) changed = NULL;
  const GPtrArray *shops;

  if (folder == NULL)
    return;

  edit = test_edit (folder);
  shops = item_project_get_shops (item_edit_get_base (edit), NULL, NULL);
  g_assert_cmpuint (shops->len, ==, 21);
  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *mart = shops->pdata[i];

      item_assignments_set (item_shop_steps_add (steps, ITEM_SHOP_ADD, mart->id, 0)->values,
                            item_shop_lookup_field (mart, ITEM_SHOP_ITEM),
                            g_variant_new_string ("ITEM_MASTER_BALL"));
      item_shop_steps_add (steps, ITEM_SHOP_MOVE, mart->id, 0)->to = mart->rows->len;
      item_shop_steps_add (steps, ITEM_SHOP_REMOVE, mart->id, mart->rows->len);
    }

  g_assert_true (item_edit_change_shops (edit, steps, NULL, NULL));
  changed = item_edit_list_changed (edit);
  g_assert_null (changed[0]);
}

static void
test_buffer_from_header (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = NULL;

  test_write_text (folder, "include/menu.h", "#define MAX_SHOP_ITEMS 512\n");
  test_write_text (folder, "src/shop.c",
                   "BOOL ScrCmd_PokeMartCommon(void) { u16 items[MAX_SHOP_ITEMS + 1]; }\n");
  project = test_open (folder);
  g_assert_cmpuint (item_project_find_shop (project, COMMON, NULL)->max_rows, ==, 512);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/shops/list", test_list);
  g_test_add_func ("/platinum/shops/edit-mart", test_edit_mart);
  g_test_add_func ("/platinum/shops/edit-common", test_edit_common);
  g_test_add_func ("/platinum/shops/other-styles", test_other_styles);
  g_test_add_func ("/platinum/shops/frontier", test_frontier);
  g_test_add_func ("/platinum/shops/own-prize-list", test_own_prize_list);
  g_test_add_func ("/platinum/shops/game-corner", test_game_corner);
  g_test_add_func ("/platinum/shops/limits", test_limits);
  g_test_add_func ("/platinum/shops/refusals", test_refusals);
  g_test_add_func ("/platinum/shops/faults", test_faults);
  g_test_add_func ("/platinum/shops/wider-menu", test_wider_menu);
  g_test_add_func ("/platinum/shops/corpus", test_corpus);
  g_test_add_func ("/platinum/shops/buffer-from-header", test_buffer_from_header);

  return g_test_run ();
}
