/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-sizes"

#include "config.h"

#include "games/botw/botw-test.h"

#include <glib/gstdio.h>

#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"
#include "support/test-mods.h"

#define TABLE "content/" BOTW_SIZE_TABLE
#define SHOP "GameData/ShopGameDataInfo.byml"
#define FLAGS "GameData/gamedata.sarc"
#define GROWN_UNIT "Aoc/0010/Map/MainField/D-3/D-3_Dynamic.mubin"

static Rstb *
read_table (const char *folder, const char *path)
{
  g_autoptr (GBytes) bytes = test_mod_read_part (folder, path);

  return rstb_parse (bytes, NULL);
}

static guint32
read_entry (const char *folder, const char *name)
{
  g_autoptr (Rstb) table = read_table (folder, TABLE);

  return rstb_get (table, name);
}

static void
write_entry (const char *folder, const char *source, const char *name, guint32 size)
{
  g_autoptr (Rstb) table = read_table (source, TABLE);
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) stored = NULL;

  rstb_set (table, name, size);
  plain = rstb_write (table);
  stored = yaz0_compress (plain, 0);
  test_write (folder, TABLE, stored);
}

static void
assert_check (const char *mod, const char *game, int status, const char *part)
{
  g_autofree char *printed = test_cli (status, "check", mod, "--game", game, NULL);

  if (part != NULL)
    test_assert_contains (printed, part);
  else
    g_assert_null (strstr (printed, "size table"));
}

static void
test_made_then_raised_but_never_lowered (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  const char *names[] = { "Npc_Baker_Item_WithAVeryLongName",
                          "Npc_Baker_Item_WithAnotherLongName" };
  guint32 last = read_entry (game, SHOP);

  for (guint step = 0; step < 3; step++)
    {
      g_autoptr (ItemProject) project = test_open_over (mod, game);
      g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);

      if (step < 2)
        g_free (item_edit_add (edit, names[step], NULL, NULL));
      else
        g_assert_true (item_edit_remove (edit, names[0], NULL));
      test_save (edit);

      g_assert_true (step < 2 ? read_entry (mod, SHOP) > last : read_entry (mod, SHOP) == last);
      last = read_entry (mod, SHOP);
    }
}

static void
test_file_from_an_earlier_save (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");

  write_entry (mod, game, FLAGS, 1000);
  assert_check (mod, game, 1, "allows 1000 bytes for " FLAGS);

  test_set (mod, "Npc_Baker_Item_OatCake", BOTW_AREAS, "[[0,0]]");
  g_assert_cmpuint (read_entry (mod, FLAGS), ==, read_entry (game, FLAGS));
  assert_check (mod, game, 0, NULL);
}

static void
test_mod_managers_entries_pass (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");

  write_entry (mod, game, SHOP, read_entry (game, SHOP) - 12);
  assert_check (mod, game, 0, NULL);
}

static void
test_unknown_kinds_are_named (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *large = g_strnfill (2000, 'x');

  test_write_text (mod, "content/Model/Lamp.sbfres", large);
  assert_check (mod, game, 0,
                "note: Itemsmith cannot work out the size table’s entry for Model/Lamp.bfres");

  test_write_text (game, "content/Model/Lamp.sbfres", "small");
  write_entry (game, game, "Model/Lamp.bfres", 5000);
  assert_check (
    mod, game, 0,
    "warning: The resource size table probably allows too little memory for Model/Lamp.bfres");
}

static void
test_merge_tables (void)
{
  g_autoptr (Rstb) before = rstb_new (BINARY_LITTLE_ENDIAN);
  g_autoptr (Rstb) ours = rstb_new (BINARY_LITTLE_ENDIAN);
  g_autoptr (Rstb) theirs = rstb_new (BINARY_LITTLE_ENDIAN);
  static const struct
  {
    const char *name;
    guint32 before, ours, theirs, merged;
  } cases[] = {
    { "same", 10, 10, 10, 10 },     { "theirs", 10, 10, 30, 30 }, { "both", 10, 40, 30, 40 },
    { "added", 0, 0, 30, 30 },      { "ours", 0, 20, 0, 20 },     { "removed", 10, 10, 0, 0 },
    { "we removed", 10, 0, 10, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      if (cases[i].before != 0)
        rstb_set (before, cases[i].name, cases[i].before);
      if (cases[i].ours != 0)
        rstb_set (ours, cases[i].name, cases[i].ours);
      if (cases[i].theirs != 0)
        rstb_set (theirs, cases[i].name, cases[i].theirs);
    }

  rstb_merge (ours, before, theirs);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (rstb_get (ours, cases[i].name), ==, cases[i].merged);
}

static void
test_grown_map (void)
{
  g_autofree char *game = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  g_autofree char *mod = test_copy_corpus ("botw/mods/grown-map");

  if (game == NULL)
    return;

  assert_check (mod, game, 1, "allows 153344 bytes for " GROWN_UNIT ", which needs 207392");
  g_free (test_cli (0, "check", "--fix", mod, "--game", game, NULL));
  g_assert_cmpuint (read_entry (mod, GROWN_UNIT), ==, 207392);
}

/* Compares what we would give the retail files in @folder with Nintendo's entries. */
static guint
compare_with_retail (const Rstb *table, const char *folder)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autoptr (GArray) resources = botw_resources_list (files, BOTW_WIIU_ROOT, NULL);
  guint n_compared = 0;

  for (guint i = 0; i < resources->len; i++)
    {
      const BotwResource *resource = &g_array_index (resources, BotwResource, i);
      guint32 ours = botw_resource_get_entry (resource, rstb_get_order (table));
      guint32 retail = rstb_get (table, resource->name);

      if (ours == 0)
        continue;

      g_assert_cmpuint (retail, >=,
                        botw_resource_get_least_entry (resource, rstb_get_order (table)));
      g_assert_cmpuint (ours, >=, retail);
      if (resource->n_tables == 0)
        g_assert_cmpuint (ours, ==, retail);
      n_compared++;
    }

  return n_compared;
}

static void
copy_file (const char *source, const char *from, const char *target, const char *to)
{
  g_autoptr (GBytes) contents = test_read (source, from);

  test_write (target, to, contents);
}

static void
test_retail (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *game = test_corpus_path ("botw/assembled/game-wiiu");
  g_autofree char *mod = test_folder_new ();
  g_autofree char *switch_mod = test_folder_new ();
  g_autoptr (ItemFiles) files = NULL;
  g_autoptr (GArray) resources = NULL;
  g_autoptr (Rstb) wiiu = NULL;
  g_autoptr (Rstb) nx = NULL;
  guint n_shops = 0;

  if (corpus == NULL)
    return;

  wiiu = read_table (corpus, "rstb/wiiu/ResourceSizeTable.product.rsizetable");
  nx = read_table (corpus, "rstb/switch/ResourceSizeTable.product.srsizetable");

  copy_file (corpus, "shop/wiiu/" BOTW_SHOP_FILE, mod, "content/" BOTW_SHOP_MEMBER);
  copy_file (corpus, "sarc/savedataformat.ssarc", mod, "content/GameData/savedataformat.ssarc");
  copy_file (corpus, "map/D-3_Dynamic.smubin", mod,
             "aoc/0010/Map/MainField/D-3/D-3_Dynamic.smubin");
  test_copy_into (mod, switch_mod);
  copy_file (corpus, "sarc/Npc_TripMaster_00.sbactorpack", mod,
             "content/Actor/Pack/Npc_TripMaster_00.sbactorpack");
  copy_file (corpus, "sarc/AirOcta_Tag.sbactorpack", switch_mod,
             "content/Actor/Pack/AirOcta_Tag.sbactorpack");
  g_assert_cmpuint (compare_with_retail (wiiu, mod), ==, 7);
  g_assert_cmpuint (compare_with_retail (nx, switch_mod), ==, 4);

  /* The estimate for a .bshop is never below Nintendo's entry. */
  files = item_files_new (game);
  resources = botw_resources_list (files, BOTW_WIIU_ROOT, NULL);
  for (guint i = 0; i < resources->len; i++)
    {
      const BotwResource *shop = &g_array_index (resources, BotwResource, i);

      if (shop->n_tables == 0)
        continue;

      g_assert_cmpuint (botw_resource_get_entry (shop, BINARY_BIG_ENDIAN), >=,
                        rstb_get (wiiu, shop->name));
      g_assert_cmpuint (botw_resource_get_entry (shop, BINARY_LITTLE_ENDIAN), >=,
                        rstb_get (nx, shop->name));
      n_shops++;
    }
  g_assert_cmpuint (n_shops, ==, 92);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sizes/made-then-raised-but-never-lowered",
                   test_made_then_raised_but_never_lowered);
  g_test_add_func ("/sizes/file-from-an-earlier-save", test_file_from_an_earlier_save);
  g_test_add_func ("/sizes/mod-managers", test_mod_managers_entries_pass);
  g_test_add_func ("/sizes/unknown-kinds", test_unknown_kinds_are_named);
  g_test_add_func ("/sizes/merge", test_merge_tables);
  g_test_add_func ("/sizes/grown-map", test_grown_map);
  g_test_add_func ("/sizes/retail", test_retail);

  return g_test_run ();
}
