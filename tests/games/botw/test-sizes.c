/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-sizes"

#include "config.h"

#include "games/botw/mods/botw-parts.h"
#include "games/botw/shops/botw-sale.h"
#include "games/botw/mods/botw-sizes.h"
#include "support/test-mods.h"

#define TABLE "content/" BOTW_SIZE_TABLE
#define SHOP "GameData/ShopGameDataInfo.byml"

static Rstb *
read_table (const char *folder, const char *path)
{
  g_autoptr (GBytes) bytes = test_mod_read_part (folder, path);

  return rstb_parse (bytes, NULL);
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { TEST_MOD_PACK "//" BOTW_SHOP_MEMBER, SHOP, "content/" },
    { "GameData/ShopGameDataInfo.sbyml//*", SHOP, "" },
    { "romfs/Actor/Pack/A.sbactorpack", "Actor/Pack/A.bactorpack", "romfs/" },
    { "Bootup.pack//GameData/gamedata.ssarc", "GameData/gamedata.sarc", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = botw_sizes_get_name (cases[i][0]);
      g_autofree char *root = botw_sizes_get_root (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
      g_assert_cmpstr (root, ==, cases[i][2]);
    }
}

static void
test_made_then_raised_but_never_lowered (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  const char *folders[] = { game, NULL };
  const char *names[] = { "Npc_Baker_Item_WithAVeryLongName",
                          "Npc_Baker_Item_WithAnotherLongName" };
  g_autoptr (Rstb) original = read_table (game, TABLE);
  guint32 last = rstb_get (original, SHOP);

  for (guint step = 0; step < 3; step++)
    {
      g_autoptr (BotwProject) project = test_mod_open (mod);
      g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);
      g_autoptr (Rstb) table = NULL;

      if (step < 2)
        g_free (item_edit_add (edit, names[step], NULL, NULL));
      else
        g_assert_true (item_edit_remove (edit, names[0], NULL));
      g_assert_cmpint (botw_sale_make_size_table (edit, folders, NULL), ==, step == 0);
      g_assert_true (item_edit_save (edit, NULL));

      table = read_table (mod, TABLE);
      g_assert_true (step < 2 ? rstb_get (table, SHOP) > last : rstb_get (table, SHOP) == last);
      g_assert_cmpuint (rstb_get (table, "GameData/gamedata.sarc"), ==,
                        rstb_get (original, "GameData/gamedata.sarc"));
      last = rstb_get (table, SHOP);
    }
}

/* Our estimate for a retail file is no lower than Nintendo's entry. */
static void
assert_estimate (const Rstb *table, const char *folder, const char *part, const char *name)
{
  g_autoptr (GBytes) contents = test_mod_read_part (folder, part);

  g_assert_cmpuint (rstb_get (table, name), >, 0);
  g_assert_cmpuint (botw_sizes_estimate (name, contents, rstb_get_order (table)), >=,
                    rstb_get (table, name));
}

static void
assert_shop_estimates (const Rstb *table, const char *game)
{
  g_autoptr (ItemFiles) files = item_files_new (game);
  g_auto (GStrv) packs = item_files_list (files, "content/Actor/Pack", ITEM_LIST_FLAT);

  for (gsize i = 0; packs[i] != NULL; i++)
    {
      g_auto (GStrv) members = botw_part_list (files, packs[i], NULL);
      g_autofree char *part = botw_part_path (packs[i], members[1]);

      assert_estimate (table, game, part, members[1]);
    }
}

static void
test_retail (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *game = test_corpus_path ("botw/assembled/game-wiiu");
  g_autoptr (Rstb) wiiu = NULL;
  g_autoptr (Rstb) nx = NULL;

  if (corpus == NULL)
    return;

  wiiu = read_table (corpus, "rstb/wiiu/ResourceSizeTable.product.rsizetable");
  nx = read_table (corpus, "rstb/switch/ResourceSizeTable.product.srsizetable");

  assert_estimate (wiiu, corpus, "shop/wiiu/" BOTW_SHOP_FILE, SHOP);
  assert_estimate (nx, corpus, "shop/switch/" BOTW_SHOP_FILE, SHOP);
  assert_estimate (wiiu, corpus, "sarc/Npc_TripMaster_00.sbactorpack",
                   "Actor/Pack/Npc_TripMaster_00.bactorpack");
  assert_estimate (nx, corpus, "sarc/AirOcta_Tag.sbactorpack", "Actor/Pack/AirOcta_Tag.bactorpack");
  assert_estimate (wiiu, corpus, "sarc/savedataformat.ssarc", "GameData/savedataformat.sarc");
  assert_estimate (nx, corpus, "sarc/savedataformat.ssarc", "GameData/savedataformat.sarc");
  assert_shop_estimates (wiiu, game);
  assert_shop_estimates (nx, game);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sizes/names", test_names);
  g_test_add_func ("/sizes/made-then-raised-but-never-lowered",
                   test_made_then_raised_but_never_lowered);
  g_test_add_func ("/sizes/retail", test_retail);

  return g_test_run ();
}
