/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-sale"

#include "config.h"

#include "games/botw/mods/botw-parts.h"
#include "games/botw/shops/botw-sale.h"
#include "games/botw/mods/botw-sizes.h"
#include "support/test-mods.h"

#define BAKER_PACK "content/Actor/Pack/Npc_Baker.sbactorpack"
#define BAKER_LINK BAKER_PACK "//Actor/ActorLink/Npc_Baker.bxml"

/* Applies and saves. */
static gboolean
sell (const char *mod, const char *game, BotwSale sale, GError **error)
{
  const char *folders[] = { game, NULL };
  g_autoptr (BotwProject) project = BOTW_PROJECT (test_open_over (mod, game));
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);

  return botw_sale_apply (edit, folders, &sale, NULL, error) && item_edit_save (edit, error);
}

static void
assert_in_step (const char *mod, const char *game)
{
  g_autoptr (BotwShop) shop = test_mod_read_shop (mod);
  g_autoptr (BotwShop) regenerated = test_mod_regenerate (game, mod, shop, NULL);

  test_shop_assert_equal (regenerated, shop);
}

static void
assert_areas (const char *mod, const char *name, const char *expected)
{
  g_autoptr (BotwShop) shop = test_mod_read_shop (mod);

  test_shop_assert_areas (shop, name, expected);
}

static void
assert_room_for (const char *mod, const char *part)
{
  g_autoptr (GBytes) bytes = test_mod_read_part (mod, "content/" BOTW_SIZE_TABLE);
  g_autoptr (Rstb) table = rstb_parse (bytes, NULL);
  g_autoptr (GBytes) contents = test_mod_read_part (mod, part);
  g_autoptr (ItemFiles) files = item_files_new (mod);
  g_autoptr (GArray) resources = botw_resources_list (files, BOTW_WIIU_ROOT, NULL);
  guint n_found = 0;

  for (guint i = 0; i < resources->len; i++)
    {
      const BotwResource *resource = &g_array_index (resources, BotwResource, i);

      if (!g_str_has_prefix (part, resource->file) || resource->size != g_bytes_get_size (contents))
        continue;

      g_assert_cmpuint (rstb_get (table, resource->name), ==,
                        botw_resource_get_entry (resource, BINARY_BIG_ENDIAN));
      n_found++;
    }
  g_assert_cmpuint (n_found, ==, 1);
}

static void
test_add (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *before = test_fingerprint (game);
  g_autofree char *after = NULL;
  g_autoptr (GBytes) old_link = test_mod_read_part (game, BAKER_LINK);
  g_autoptr (GBytes) new_link = NULL;
  g_autoptr (Aamp) wares = NULL;
  g_autoptr (BotwProject) project = NULL;
  g_autoptr (GPtrArray) findings = NULL;
  const AampObject *table;

  g_assert_true (sell (mod, game, (BotwSale){ "Npc_Baker", NULL, { 0, "Item_Fig", 4, -2 } }, NULL));

  wares = test_mod_read_wares (mod, "Npc_Baker");
  table = aamp_find_object (wares, aamp_hash ("Normal"));
  g_assert_cmpint (aamp_object_get_integer (table, "ColumnNum", 0), ==, 7);
  g_assert_cmpstr (aamp_object_get_string (table, "ItemName007"), ==, "Item_Fig");
  g_assert_cmpint (aamp_object_get_integer (table, "ItemSort007", 0), ==, 6);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemNum007", 0), ==, 4);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemAdjustPrice007", 0), ==, -2);
  new_link = test_mod_read_part (mod, BAKER_LINK);
  test_assert_bytes (new_link, old_link);

  assert_areas (mod, "Npc_Baker_Item_Fig", "I-7");
  assert_in_step (mod, game);
  project = test_mod_open (mod);
  findings = item_project_check (ITEM_PROJECT (project), NULL);
  g_assert_cmpuint (findings->len, ==, 0);

  assert_room_for (mod, BAKER_PACK);
  assert_room_for (mod, BAKER_PACK "//Actor/ShopData/Npc_Baker.bshop");
  assert_room_for (mod, TEST_MOD_PACK "//" BOTW_SHOP_MEMBER);
  assert_room_for (mod, TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER);
  assert_room_for (mod, TEST_MOD_PACK "//GameData/savedataformat.ssarc");

  after = test_fingerprint (game);
  g_assert_cmpstr (after, ==, before);
}

/* The pedlar roams, and has rope in both tables. */
static void
test_entry_follows_stock (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  BotwSale sale = { "Npc_Pedlar", "Normal", { .item = "Obj_Rope" }, TRUE };

  g_assert_true (sell (mod, game, sale, NULL));
  assert_areas (mod, "Npc_Pedlar_Obj_Rope", "follows");
  assert_in_step (mod, game);

  sale = (BotwSale){ "Npc_Pedlar", "Rain", { .item = "Obj_Rope", .stock = 0 } };
  g_assert_true (sell (mod, game, sale, NULL));
  assert_areas (mod, "Npc_Pedlar_Obj_Rope", "absent");
  assert_in_step (mod, game);

  sale.ware.stock = 2;
  g_assert_true (sell (mod, game, sale, NULL));
  assert_areas (mod, "Npc_Pedlar_Obj_Rope", "follows");
  assert_in_step (mod, game);
}

static void
test_no_change_writes_nothing (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *before = test_fingerprint (mod);
  g_autofree char *after = NULL;

  g_assert_true (sell (mod, game, (BotwSale){ "Npc_Carter", NULL, { 0, "Obj_Rope", 5 } }, NULL));
  after = test_fingerprint (mod);
  g_assert_cmpstr (after, ==, before);
}

static void
test_refusals (void)
{
  static const struct
  {
    BotwSale sale;
    ItemError code;
  } cases[] = {
    { { "Npc_Nobody", NULL, { 0, "Item_Fig", 1 } }, ITEM_ERROR_UNKNOWN_ITEM },
    { { "../Pack/Npc_Baker", NULL, { 0, "Item_Fig", 1 } }, ITEM_ERROR_UNKNOWN_ITEM },
    { { "Npc_Tailor", NULL, { 0, "Item_Fig", 1 } }, ITEM_ERROR_UNSUPPORTED },
    { { "Npc_Baker", "Snow", { 0, "Item_Fig", 1 } }, ITEM_ERROR_BAD_VALUE },
    { { "Npc_Baker", NULL, { 0, "Item Fig", 1 } }, ITEM_ERROR_BAD_VALUE },
    { { "Npc_Baker", NULL, { 0, "Item_Fig", -1 } }, ITEM_ERROR_BAD_VALUE },
    { { "Npc_Baker", NULL, { 0, "Item_Fig" }, TRUE }, ITEM_ERROR_UNKNOWN_ITEM },
  };
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  g_autoptr (GError) in_game = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sell (mod, game, cases[i].sale, &error));
      g_assert_error (error, ITEM_ERROR, (int) cases[i].code);
    }

  test_copy_into (mod, game);
  g_assert_false (
    sell (game, game, (BotwSale){ "Npc_Baker", NULL, { 0, "Item_Fig", 1 } }, &in_game));
  g_assert_error (in_game, ITEM_ERROR, ITEM_ERROR_LOCKED);
}

static void
test_retail (void)
{
  g_autofree char *game = test_corpus_path ("botw/assembled/game-wiiu");
  g_autofree char *source = test_corpus_path ("botw/assembled/wiiu/Bootup.pack");
  g_autofree char *mod = test_folder_new ();
  g_autoptr (GBytes) pack = NULL;

  if (game == NULL)
    return;

  pack = test_read (source, NULL);
  test_write (mod, TEST_MOD_PACK, pack);
  g_assert_true (
    sell (mod, game, (BotwSale){ "Npc_MamonoShop", "Mamono_B", { 0, "Item_Fruit_A", 3 } }, NULL));
  assert_in_step (mod, game);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sale/add", test_add);
  g_test_add_func ("/sale/entry-follows-stock", test_entry_follows_stock);
  g_test_add_func ("/sale/no-change-writes-nothing", test_no_change_writes_nothing);
  g_test_add_func ("/sale/refusals", test_refusals);
  g_test_add_func ("/sale/retail", test_retail);

  return g_test_run ();
}
