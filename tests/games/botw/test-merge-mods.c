/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-merge-mods"

#include "config.h"

#include "games/botw/botw-test.h"

#include "formats/botw/yaz0.h"
#include "games/botw/flags/botw-declarations.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/shops/botw-shops.h"
#include "support/test-mods.h"

#define BAKER "Npc_Baker/Normal"

/* Two new mods of one game, and a place for their merge. */
typedef struct
{
  BotwPlatform platform;
  char *game;
  char *home;
  char *a;
  char *b;
  char *out;
} Fixture;

static void
set_up_over (Fixture *f, char *game)
{
  f->game = game;
  f->home = test_folder_new ();
  f->a = g_build_filename (f->home, "a", NULL);
  f->b = g_build_filename (f->home, "b", NULL);
  f->out = g_build_filename (f->home, "out", NULL);
  g_free (test_cli (0, "new", f->a, "--game", game, NULL));
  g_free (test_cli (0, "new", f->b, "--game", game, NULL));
}

/* @data is the BotwPlatform. */
static void
set_up (Fixture *f, gconstpointer data)
{
  f->platform = GPOINTER_TO_UINT (data);
  set_up_over (f, test_mod_copy_game (f->platform));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_free (f->game);
  g_free (f->home);
  g_free (f->a);
  g_free (f->b);
  g_free (f->out);
}

/* Runs a command over the game. The arguments end with NULL. */
#define run(f, status, command, ...) test_cli (status, command, "--game", (f)->game, __VA_ARGS__)

static void
assert_printed (char *printed, const char *part)
{
  test_assert_contains (printed, part);
  g_free (printed);
}

/* @expected has "item:value" for each row from @first on. */
static void
assert_rows (Fixture *f, const char *mod, guint first, const char *key, const char *expected)
{
  g_autoptr (ItemProject) project = test_open_over (mod, f->game);
  ItemShop *shop = item_project_find_shop (project, BAKER, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = first; i < shop->rows->len; i++)
    {
      GVariant *item =
        item_record_get (shop->rows->pdata[i], item_shop_lookup_field (shop, "item"));
      GVariant *value = item_record_get (shop->rows->pdata[i], item_shop_lookup_field (shop, key));

      g_string_append_printf (found, "%s%s:%d", i > first ? " " : "",
                              g_variant_get_string (item, NULL), (int) g_variant_get_int64 (value));
    }

  g_assert_cmpstr (found->str, ==, expected);
}

/* The check has nothing that it does not have on a new mod, and regenerating changes nothing. */
static void
assert_sound (Fixture *f, const char *mod)
{
  g_autofree char *empty = test_folder_new ();
  g_autofree char *expected = NULL;
  g_autofree char *findings = run (f, 0, "check", mod, NULL);
  g_autofree char *before = test_fingerprint (mod);

  g_free (run (f, 0, "new", empty, NULL));
  expected = run (f, 0, "check", empty, NULL);
  g_assert_cmpstr (findings, ==, expected);

  g_free (run (f, 0, "regenerate", "-o", mod, NULL));
  test_assert_unchanged (mod, before);
}

static void
assert_saved_flag (Fixture *f, const char *mod, const char *name)
{
  g_autofree char *archive = g_strconcat (botw_platform_get_root (f->platform, FALSE),
                                          BOTW_PACK "//" BOTW_SAVE_FORMAT_MEMBER, NULL);
  g_autoptr (GBytes) bytes = test_mod_read_part (mod, archive);

  g_assert_nonnull (
    memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name, strlen (name) + 1));
}

static void
test_both_goods (Fixture *f, gconstpointer data)
{
  g_autofree char *before = test_fingerprint (f->game);

  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", "--price", "20", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_Tea", "--price", "30", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Smith", "Item_Tea", NULL));
  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->out, NULL));

  assert_rows (f, f->out, 6, "price", "Item_Fig:20 Item_Tea:30");
  assert_rows (f, f->out, 6, BOTW_ROW_SORT, "Item_Fig:6 Item_Tea:7");
  assert_saved_flag (f, f->out, "Npc_Baker_Item_Fig");
  assert_saved_flag (f, f->out, "Npc_Smith_Item_Tea");
  assert_sound (f, f->out);
  test_assert_unchanged (f->game, before);
}

static void
test_into_a_mod (Fixture *f, gconstpointer data)
{
  g_autofree char *merged = NULL;

  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", "--price", "20", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_Tea", "--price", "30", NULL));
  g_free (run (f, 0, "merge", f->a, "-o", f->b, NULL));
  assert_rows (f, f->b, 6, "price", "Item_Fig:20 Item_Tea:30");
  assert_sound (f, f->b);

  merged = test_fingerprint (f->b);
  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->b, NULL));
  test_assert_unchanged (f->b, merged);
}

static void
test_fields_of_one_row (Fixture *f, gconstpointer data)
{
  g_free (run (f, 0, "shop", f->a, BAKER, "set", "Item_SeedBun", "stock=9", NULL));
  g_free (run (f, 0, "shop", f->b, BAKER, "set", "Item_SeedBun", "price=77", NULL));
  g_free (run (f, 0, "shop", f->b, BAKER, "add", "Item_Tea", "--row", "1", NULL));
  g_free (run (f, 0, "shop", f->a, BAKER, "remove", "Item_OatCake", NULL));
  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->out, NULL));

  assert_rows (f, f->out, 5, "price", "Item_SeedBun:77");
  assert_rows (f, f->out, 5, BOTW_ROW_STOCK, "Item_SeedBun:9");
  assert_sound (f, f->out);
}

static void
test_conflicting_rows (Fixture *f, gconstpointer data)
{
  g_autofree char *printed = NULL;
  g_autofree char *other = g_build_filename (f->home, "other", NULL);

  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", "--price", "20", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_Fig", "--price", "30", NULL));
  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_SeedBun", "--remove", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_SeedBun", "--price", "77", NULL));

  printed = run (f, 1, "merge", f->a, f->b, "-o", f->out, NULL);
  test_assert_contains (printed, "Price 30 rupees");
  test_assert_contains (printed, "Settle 2 conflicts");
  g_assert_false (g_file_test (f->out, G_FILE_TEST_EXISTS));

  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->out, "--prefer", "last", NULL));
  assert_rows (f, f->out, 5, "price", "Item_SeedBun:77 Item_Fig:30");
  assert_sound (f, f->out);

  g_free (run (f, 0, "merge", f->a, f->b, "-o", other, "--prefer", "first", NULL));
  assert_rows (f, other, 5, "price", "Item_Fig:20");
  assert_sound (f, other);
}

static void
test_other_files (Fixture *f, gconstpointer data)
{
  test_write_text (f->a, "content/Model/Lamp.sbfres", "A lamp");
  test_write_text (f->b, "content/Model/Lamp.sbfres", "Another lamp");
  test_write_text (f->a, "content/Model/Jar.sbfres", "A jar");
  test_write_text (f->b, "content/Model/Jar.sbfres", "A jar");
  test_write_text (f->b, "aoc/0010/Model/Cup.sbfres", "A cup");
  test_write_text (f->b, "logs/shop.aamp", "Changes");

  assert_printed (run (f, 1, "merge", f->a, f->b, "-o", f->out, NULL),
                  "Conflict in Model/Lamp.sbfres: Itemsmith cannot merge");
  assert_printed (run (f, 0, "merge", f->a, f->b, "-o", f->out, "--prefer", "last", NULL), "logs");
  test_assert_file_has (f->out, "content/Model/Lamp.sbfres", "Another lamp");
  test_assert_file_has (f->out, "content/Model/Jar.sbfres", "A jar");
  test_assert_file_has (f->out, "aoc/0010/Model/Cup.sbfres", "A cup");
}

static void
write_part (Fixture *f, const char *mod, const char *part, GBytes *contents)
{
  g_autoptr (ItemProject) project = test_open_over (mod, f->game);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);

  g_assert_true (item_edit_write (edit, part, contents, NULL));
  test_save (edit);
}

/* Gives the mod a flag of a kind that shops do not use. */
static void
declare_quest_flag (Fixture *f, const char *mod, const char *name, const char *value)
{
  g_autofree char *yaml =
    g_strdup_printf ("string_data: [{DataName: %s, HashValue: %d, InitValue: %s, IsSave: true}]",
                     name, (gint32) botw_hash_name (name), value);
  g_autofree char *path = botw_test_write_yaml (yaml);
  g_autoptr (GBytes) member = test_read (path, NULL);

  write_part (f, mod, TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER "///string32_data_0.bgdata", member);
}

static void
test_members_and_flags (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) recipes = test_bytes ("Recipes");
  g_autoptr (GBytes) found = NULL;
  g_autoptr (GBytes) strings = NULL;
  g_autoptr (Byml) byml = NULL;

  declare_quest_flag (f, f->a, "Quest_A", "one");
  declare_quest_flag (f, f->b, "Quest_B", "two");
  write_part (f, f->b, TEST_MOD_PACK "//Cooking/Recipes.txt", recipes);
  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", NULL));
  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->out, NULL));

  found = test_mod_read_part (f->out, TEST_MOD_PACK "//Cooking/Recipes.txt");
  test_assert_bytes (found, recipes);
  strings =
    test_mod_read_part (f->out, TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER "///string32_data_0.bgdata");
  byml = byml_decode (strings, NULL);
  g_assert_cmpuint (byml_lookup (&byml->root, "string_data")->length, ==, 2);
  assert_saved_flag (f, f->out, "Quest_B");

  declare_quest_flag (f, f->b, "Quest_A", "two");
  assert_printed (run (f, 1, "merge", f->a, f->b, "-o", f->b, NULL), "InitValue: \"two\"");
}

static void
test_size_tables (Fixture *f, gconstpointer data)
{
  const char *mods[] = { f->a, f->b };
  const char *names[] = { "Model/Lamp.bfres", "Model/Jar.bfres" };
  g_autoptr (GBytes) original = test_mod_read_part (f->game, "content/" BOTW_SIZE_TABLE);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (Rstb) merged = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (mods); i++)
    {
      g_autoptr (Rstb) table = rstb_parse (original, NULL);
      g_autoptr (GBytes) plain = NULL;
      g_autoptr (GBytes) stored = NULL;

      rstb_set (table, names[i], 5000);
      plain = rstb_write (table);
      stored = yaz0_compress (plain, 0);
      test_write (mods[i], "content/" BOTW_SIZE_TABLE, stored);
    }

  g_free (run (f, 0, "merge", f->a, f->b, "-o", f->out, NULL));
  bytes = test_mod_read_part (f->out, "content/" BOTW_SIZE_TABLE);
  merged = rstb_parse (bytes, NULL);
  g_assert_cmpuint (rstb_get (merged, names[0]), ==, 5000);
  g_assert_cmpuint (rstb_get (merged, names[1]), ==, 5000);
}

static void
test_other_platform (Fixture *f, gconstpointer data)
{
  g_autofree char *converted = NULL;

  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", "--price", "20", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_Tea", "--price", "30", NULL));
  converted = test_mod_convert_to_switch (f->b);

  assert_printed (run (f, 0, "merge", f->a, converted, "-o", f->out, NULL), "other console");
  assert_rows (f, f->out, 6, "price", "Item_Fig:20 Item_Tea:30");
  assert_sound (f, f->out);
}

static void
test_nothing_vanishes_in_silence (Fixture *f, gconstpointer data)
{
  g_autofree char *base = test_copy_sample ("botw");
  g_autofree char *file = g_build_filename (f->home, "merged.sbyml", NULL);

  g_free (run (f, 0, "sell", f->a, "Npc_Baker", "Item_Fig", NULL));
  g_free (run (f, 0, "sell", f->b, "Npc_Baker", "Item_Tea", NULL));

  assert_printed (run (f, 0, "merge", f->a, f->b, "-o", file, NULL),
                  "goods and other files were left out");
  assert_printed (test_cli (1, "merge", base, f->a, f->b, "-o", f->out, NULL), "Without the game");
}

static void
test_beedle (gconstpointer data)
{
  g_autofree char *game = test_copy_corpus ("botw/assembled/game-wiiu");
  g_autofree char *overlay = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  g_autofree char *dealer = test_corpus_path ("botw/mods/new-dealer");
  Fixture f = { .platform = GPOINTER_TO_UINT (data) };
  g_autofree char *before = NULL;
  g_autofree char *map = test_corpus_path ("botw/mods/grown-map");
  g_autofree char *rows = NULL;
  g_autofree char *changes = NULL;
  g_autoptr (ItemProject) project = NULL;

  if (game == NULL)
    return;

  test_copy_into (overlay, game);
  if (f.platform == BOTW_PLATFORM_SWITCH)
    {
      g_autofree char *corpus = test_corpus_path ("botw/rstb/switch");
      g_autoptr (GBytes) table = test_read (corpus, "ResourceSizeTable.product.srsizetable");

      set_up_over (&f, test_mod_convert_to_switch (game));
      test_write (f.game, BOTW_SWITCH_ROOT BOTW_SIZE_TABLE, table);
    }
  else
    set_up_over (&f, g_strdup (game));
  before = test_fingerprint (f.game);

  g_free (run (&f, 0, "sell", f.a, "Beedle", "Hylian Rice", "--price", "20", NULL));
  g_free (run (&f, 0, "sell", f.b, "Beedle", "Goat Butter", "--price", "30", NULL));
  g_free (run (&f, 0, "merge", f.a, f.b, "-o", f.out, NULL));
  assert_sound (&f, f.out);

  project = test_open_over (f.out, f.game);
  g_assert_cmpuint (item_project_get_records (project)->len, ==, 708 + 2 * 16);

  /* Some of Beedle's sort keys have gaps, which the merge has no reason to close. */
  changes = run (&f, 1, "diff", f.game, f.out, NULL);
  g_assert_null (strstr (changes, BOTW_ROW_SORT ":"));

  if (f.platform == BOTW_PLATFORM_WIIU)
    {
      g_free (run (&f, 0, "merge", dealer, map, "-o", f.out, NULL));
      g_free (run (&f, 0, "check", f.out, NULL));
      rows = run (&f, 0, "shop", f.out, NULL);
      test_assert_contains (rows, "SwordCherry_HeroShade_Teacher");
    }

  test_assert_unchanged (f.game, before);
  tear_down (&f, NULL);
}

int
main (int argc, char **argv)
{
  gconstpointer wiiu = GUINT_TO_POINTER (BOTW_PLATFORM_WIIU);
  gconstpointer nx = GUINT_TO_POINTER (BOTW_PLATFORM_SWITCH);

  test_init (&argc, &argv);

  g_test_add ("/merge-mods/wiiu", Fixture, wiiu, set_up, test_both_goods, tear_down);
  g_test_add ("/merge-mods/switch", Fixture, nx, set_up, test_both_goods, tear_down);
  g_test_add ("/merge-mods/into-a-mod", Fixture, wiiu, set_up, test_into_a_mod, tear_down);
  g_test_add ("/merge-mods/fields", Fixture, wiiu, set_up, test_fields_of_one_row, tear_down);
  g_test_add ("/merge-mods/conflicts", Fixture, wiiu, set_up, test_conflicting_rows, tear_down);
  g_test_add ("/merge-mods/other-files", Fixture, wiiu, set_up, test_other_files, tear_down);
  g_test_add ("/merge-mods/flags", Fixture, wiiu, set_up, test_members_and_flags, tear_down);
  g_test_add ("/merge-mods/size-tables", Fixture, wiiu, set_up, test_size_tables, tear_down);
  g_test_add ("/merge-mods/other-platform", Fixture, wiiu, set_up, test_other_platform, tear_down);
  g_test_add ("/merge-mods/not-silent", Fixture, wiiu, set_up, test_nothing_vanishes_in_silence,
              tear_down);
  g_test_add_data_func ("/merge-mods/retail/wiiu", wiiu, test_beedle);
  g_test_add_data_func ("/merge-mods/retail/switch", nx, test_beedle);

  return g_test_run ();
}
