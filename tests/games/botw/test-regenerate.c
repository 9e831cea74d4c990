/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-regenerate"

#include "config.h"

#include <glib/gstdio.h>

#include "formats/botw/sarc.h"

#include "games/botw/mods/botw-regenerate.h"
#include "support/test-mods.h"

#define HELMET "MainField_Armor_Heron_Head_1001"

static BotwShop *
read_sample (void)
{
  g_autofree char *mod = test_copy_sample ("botw");

  return test_mod_read_shop (mod);
}

static void
move (const char *folder, const char *from, const char *to)
{
  g_autofree char *source = g_build_filename (folder, from, NULL);
  g_autofree char *target = g_build_filename (folder, to, NULL);
  g_autofree char *parent = g_path_get_dirname (target);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_no_errno (g_rename (source, target));
}

static GError *
fail_to_regenerate (const char *game, const BotwShop *base, ItemJob *job)
{
  const char *folders[] = { game, NULL };
  g_autoptr (GPtrArray) notes = item_diagnostics_new ();
  GError *error = NULL;
  g_autoptr (BotwGame) layers = botw_game_new (folders, NULL, &error);

  if (layers != NULL)
    g_assert_null (botw_regenerate (layers, base, notes, NULL, job, &error));

  return error;
}

static void
test_sample (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *before = test_fingerprint (game);
  g_autoptr (BotwShop) shop = test_mod_regenerate (game, NULL, NULL, NULL);
  g_autoptr (BotwShop) sample = read_sample ();
  g_autofree char *after = test_fingerprint (game);

  test_shop_assert_equal (shop, sample);
  g_assert_cmpint (shop->order, ==, BINARY_BIG_ENDIAN);
  g_assert_cmpstr (after, ==, before);
}

static void
test_switch_layout (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autoptr (BotwShop) sample = read_sample ();
  g_autoptr (BotwShop) shop = NULL;

  move (game, "content", "01007EF00011E000/romfs");
  move (game, "aoc/0010", "01007ef00011f001/romfs");
  shop = test_mod_regenerate (game, NULL, sample, NULL);

  test_shop_assert_equal (shop, sample);
  g_assert_cmpint (shop->order, ==, BINARY_LITTLE_ENDIAN);
}

/* The DLC wins wherever it is named, and of the others the last. */
static void
test_separate_folders (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *update = test_folder_new ();
  g_autofree char *dlc = g_build_filename (game, "aoc", "0010", NULL);
  g_autofree char *base = g_build_filename (game, "content", NULL);
  const char *folders[] = { dlc, base, update, NULL };
  g_autoptr (GPtrArray) notes = item_diagnostics_new ();
  g_autoptr (BotwGame) layers = NULL;
  g_autoptr (BotwShop) shop = NULL;

  test_mod_write_unit (update, "content", "I-3_Static", "[]");
  test_mod_write_unit (game, "content", "A-1_Dynamic", "[{HashId: 1, UnitConfigName: Npc_Smith}]");
  test_mod_write_unit (update, "content", "A-1_Dynamic",
                       "[{HashId: 1, UnitConfigName: Npc_Carter}]");
  layers = botw_game_new (folders, NULL, NULL);
  shop = botw_regenerate (layers, NULL, notes, NULL, NULL, NULL);

  test_shop_assert_areas (shop, "Npc_Carter_Obj_Rope", "A-1, I-3");
  test_shop_assert_areas (shop, "Npc_Smith_Obj_IronNails", "G-2");
}

static void
test_base_and_changed_menu (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_folder_new ();
  g_autoptr (Aamp) baker = test_mod_read_wares (game, "Npc_Baker");
  g_autoptr (Aamp) smith = test_mod_read_wares (game, "Npc_Smith");
  g_autoptr (BotwShop) base = read_sample ();
  g_autoptr (BotwShop) shop = NULL;

  test_shop_put (base, "Npc_Baker_Item_Old", "Npc_Baker", "Item_Old", "A1");
  test_shop_put (base, "Npc_Smith_Item_Old", "Npc_Smith", "Item_Old", "A1");
  test_shop_put (base, "Npc_Ghost_Item_Old", "Npc_Ghost", "Item_Old", "A1");
  aamp_object_set_string (aamp_find_object (baker, aamp_hash ("Normal")), "ItemName001",
                          AAMP_STRING64, "Item_New");
  test_mod_write_wares (mod, game, "Npc_Baker", baker);
  test_mod_write_wares (mod, game, "Npc_Smith", smith);
  shop = test_mod_regenerate (game, mod, base, NULL);

  test_shop_assert_areas (shop, "Npc_Baker_Item_New", "I-7");
  test_shop_assert_areas (shop, "Npc_Baker_Item_HoneyLoaf", "absent");
  test_shop_assert_areas (shop, "Npc_Baker_Item_Old", "absent");
  test_shop_assert_areas (shop, "Npc_Smith_Item_Old", "A-1");
  test_shop_assert_areas (shop, "Npc_Ghost_Item_Old", "A-1");
}

static void
test_mod_removes_displays (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_folder_new ();
  g_autoptr (BotwShop) base = read_sample ();
  g_autoptr (BotwShop) shop = NULL;

  test_shop_put (base, "MainField_Hat_7", "Npc_Tailor", "Hat", "I7");
  test_shop_put (base, "MainField_Jar_7", "Npc_Potter", "Jar", "B7");
  test_mod_write_unit (mod, "content", "I-7_Static", "[{HashId: 1, UnitConfigName: Npc_Baker}]");
  shop = test_mod_regenerate (game, mod, base, NULL);

  test_shop_assert_areas (shop, HELMET, "absent");
  test_shop_assert_areas (shop, "MainField_Hat_7", "absent");
  test_shop_assert_areas (shop, "MainField_Jar_7", "B-7");
}

static void
test_cycle_of_tags (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autoptr (BotwShop) expected = read_sample ();
  g_autoptr (BotwShop) shop = NULL;

  test_mod_write_unit (
    game, "content", "C-2_Dynamic",
    "[{HashId: 1, UnitConfigName: Npc_Tailor},"
    " {HashId: -2, UnitConfigName: Hat, LinksToObj: [{DefinitionName: ForSale, DestUnitHashId: 1},"
    "   {DefinitionName: DeadUp, DestUnitHashId: 3}]},"
    " {HashId: 3, UnitConfigName: LinkTagOr,"
    "  LinksToObj: [{DefinitionName: BasicSig, DestUnitHashId: 4}]},"
    " {HashId: 4, UnitConfigName: LinkTagAnd,"
    "  LinksToObj: [{DefinitionName: BasicSig, DestUnitHashId: 3},"
    "   {DefinitionName: BasicSig, DestUnitHashId: 5}]},"
    " {HashId: 5, UnitConfigName: LinkTagOr, '!Parameters': {SaveFlag: Gone}}]");
  test_shop_put (expected, "MainField_Hat_4294967294", "Npc_Tailor", "Hat", "C2");
  test_shop_put_flags (expected, "MainField_Hat_4294967294", "Gone");
  shop = test_mod_regenerate (game, NULL, NULL, NULL);

  test_shop_assert_equal (shop, expected);
}

static void
test_warnings (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autoptr (Aamp) baker = test_mod_read_wares (game, "Npc_Baker");
  AampObject *table = aamp_find_object (baker, aamp_hash ("Normal"));
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (BotwShop) base = read_sample ();
  g_autoptr (BotwShop) alone = NULL;
  g_autoptr (BotwShop) based = NULL;

  aamp_object_remove (table, "ItemName002");
  aamp_object_set_integer (table, "ColumnNum", AAMP_INTEGER, 5);
  test_mod_write_wares (game, game, "Npc_Baker", baker);
  test_mod_write_unit (game, "aoc/0010", "I-3_Static", "[]");
  based = test_mod_regenerate (game, NULL, base, notes);
  alone = test_mod_regenerate (game, NULL, NULL, notes);

  test_assert_contains (notes->str, "of Npc_Baker has a gap: there is no ItemName002");
  test_assert_contains (notes->str, "ignores ItemName006 and the rows after it");
  test_assert_contains (notes->str, "Npc_Carter is not placed");
  test_shop_assert_areas (alone, "Npc_Baker_Item_PlumTart", "I-7");
  test_shop_assert_areas (alone, "Npc_Baker_Item_SeedBun", "absent");
  test_shop_assert_areas (alone, "Npc_Carter_Obj_Rope", "follows");
  test_shop_assert_areas (based, "Npc_Carter_Obj_Rope", "I-3");
}

static void
test_failures (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *empty = test_folder_new ();
  g_autoptr (ItemJob) job = item_job_new ();
  g_autoptr (BotwShop) broken = read_sample ();
  g_autoptr (GError) no_game = fail_to_regenerate (empty, NULL, NULL);
  g_autoptr (GError) cancelled = NULL;
  g_autoptr (GError) bad_base = NULL;
  g_autoptr (GError) bad_file = NULL;

  g_assert_error (no_game, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT);

  item_job_cancel (job);
  cancelled = fail_to_regenerate (game, NULL, job);
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_ptr_array_add (broken->entries.values, g_ptr_array_steal_index (broken->entries.values, 0));
  bad_base = fail_to_regenerate (game, broken, NULL);
  g_assert_error (bad_base, ITEM_ERROR, ITEM_ERROR_FAULTY);

  test_write_text (game, "content/Actor/Pack/Npc_Smith.sbactorpack", "Yaz0");
  bad_file = fail_to_regenerate (game, NULL, NULL);
  g_assert_error (bad_file, ITEM_ERROR, ITEM_ERROR_FAULTY);
  test_assert_contains (bad_file->message, "Npc_Smith.sbactorpack: The compressed data is cut");
}

static void
test_retail (void)
{
  g_autofree char *game = test_corpus_path ("botw/assembled/game-wiiu");
  g_autofree char *path = test_corpus_path (TEST_RETAIL_SHOP);
  g_autoptr (BotwShop) retail = NULL;
  g_autoptr (BotwShop) alone = NULL;
  g_autoptr (BotwShop) based = NULL;
  g_autoptr (GHashTable) index = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *sum = NULL;

  if (game == NULL)
    return;

  retail = test_mod_read_shop (path);
  alone = test_mod_regenerate (game, NULL, NULL, NULL);
  g_assert_cmpuint (alone->entries.values->len, ==, 675);
  g_assert_cmpuint (alone->sold_out.values->len, ==, 204);

  /* With retail's other 33 entries, it is retail. */
  index = botw_table_index (&alone->entries);
  for (guint i = 0; i < retail->entries.hashes->len; i++)
    if (!g_hash_table_contains (index,
                                GUINT_TO_POINTER (botw_table_get_hash (&retail->entries, i))))
      botw_table_append_from (&alone->entries, &retail->entries, i);
  botw_table_sort (&alone->entries);
  test_shop_assert_equal (alone, retail);

  based = test_mod_regenerate (game, NULL, retail, NULL);
  bytes = botw_shop_encode (based);
  sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_assert_cmpstr (sum, ==, "c09fbce735b82f6da749529f321f0adfcd5366cf35085b84655e8d0c0126bea7");
}

/* Moves the Static units under @root of @folder into the pack at @pack. */
static void
pack_units (const char *folder, const char *root, const char *pack)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_auto (GStrv) paths = item_files_list (files, root, ITEM_LIST_RECURSIVE);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SarcMember));
  g_autoptr (GPtrArray) contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) packed = NULL;

  for (guint i = 0; paths[i] != NULL; i++)
    if (g_str_has_suffix (paths[i], "_Static.smubin"))
      {
        g_autofree char *filename = g_build_filename (folder, paths[i], NULL);
        SarcMember member = { paths[i] + strlen (root), test_read (filename, NULL) };

        g_ptr_array_add (contents, member.contents);
        g_array_append_val (members, member);
        g_assert_no_errno (g_remove (filename));
      }

  packed =
    test_archive_new (BINARY_BIG_ENDIAN, &g_array_index (members, SarcMember, 0), members->len);
  test_write (folder, pack, packed);
}

static void
assert_baker_is_in (const char *game, const char *mod, const char *cells)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (BotwShop) shop = test_mod_regenerate (game, mod, NULL, notes);

  test_shop_assert_areas (shop, "Npc_Baker_Item_OatCake", cells);
}

static void
test_packed_units (void)
{
  static const char baker[] = "[{UnitConfigName: Npc_Baker, HashId: 1}]";
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *with_dlc = test_copy_sample ("botw-game");
  g_autofree char *mod = test_folder_new ();
  g_autofree char *title_pack = g_build_filename (game, "content/Pack/TitleBG.pack", NULL);
  g_autofree char *out = g_build_filename (mod, "out.sbyml", NULL);
  g_autoptr (BotwShop) loose = test_mod_regenerate (game, NULL, NULL, NULL);
  g_autoptr (BotwShop) packed = NULL;
  g_autofree char *printed = NULL;

  pack_units (game, BOTW_WIIU_DLC_ROOT, "content/Pack/TitleBG.pack");
  packed = test_mod_regenerate (game, NULL, NULL, NULL);
  test_shop_assert_equal (packed, loose);

  /* A mod's TitleBG.pack wins over the game's, but not over the DLC. */
  test_mod_write_unit (mod, "content", "I-7_Static", "[]");
  test_mod_write_unit (mod, "content", "A-1_Static", baker);
  pack_units (mod, BOTW_WIIU_ROOT, "content/Pack/TitleBG.pack");
  assert_baker_is_in (game, mod, "A-1");
  test_mod_write_unit (with_dlc, "aoc/0010", "A-1_Static", "[]");
  assert_baker_is_in (with_dlc, mod, "I-7");

  /* The DLC's pack wins over a loose unit. */
  pack_units (with_dlc, BOTW_WIIU_DLC_ROOT, BOTW_WIIU_DLC_ROOT BOTW_DLC_PACK);
  test_mod_write_unit (with_dlc, "aoc/0010", "A-1_Static", baker);
  assert_baker_is_in (with_dlc, NULL, "I-7");

  /* Mod managers empty the pack. */
  test_write_text (mod, BOTW_WIIU_DLC_ROOT BOTW_DLC_PACK, "");
  test_mod_write_unit (mod, "aoc/0010", "B-2_Static", baker);
  assert_baker_is_in (with_dlc, mod, "B-2, I-7");

  g_assert_no_errno (g_remove (title_pack));
  printed = test_cli (1, "regenerate", "--game", game, "-o", out, NULL);
  test_assert_contains (printed, "no Static map units");
}

static void
test_flags_of_new_entries (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = test_folder_new ();
  g_autofree char *untouched = NULL;
  g_autofree char *findings = NULL;

  g_free (test_cli (0, "new", mod, "--game", game, NULL));
  untouched = test_fingerprint (mod);
  g_free (test_cli (0, "regenerate", "--game", game, "-o", mod, NULL));
  test_assert_unchanged (mod, untouched);

  test_mod_write_unit (
    mod, "aoc/0010", "A-1_Static",
    "[{UnitConfigName: Npc_Potter, HashId: 1}, {UnitConfigName: Item_Fig, HashId: 2,"
    " LinksToObj: [{DefinitionName: ForSale, DestUnitHashId: 1}]}]");
  g_free (test_cli (0, "regenerate", "--game", game, "-o", mod, NULL));
  test_assert_value (mod, "MainField_Item_Fig_2", BOTW_AREAS, "[[0,0]]");
  findings = test_cli (0, "check", mod, "--game", game, NULL);
  g_assert_cmpstr (findings, ==, "");
}

static void
test_second_dlc_id (void)
{
  g_autofree char *game = test_mod_copy_game (BOTW_PLATFORM_SWITCH);

  assert_baker_is_in (game, NULL, "I-7");
}

static void
test_retail_packed_units (void)
{
  g_autofree char *game = test_copy_corpus ("botw/assembled/game-wiiu");
  g_autofree char *mod = test_corpus_path ("botw/mods/packed-map");
  g_autoptr (BotwShop) shop = NULL;

  if (game == NULL)
    return;

  pack_units (game, BOTW_WIIU_DLC_ROOT, "content/Pack/TitleBG.pack");
  shop = test_mod_regenerate (game, mod, NULL, NULL);
  g_assert_cmpuint (shop->entries.hashes->len, ==, 675);
  test_shop_assert_areas (shop, "Npc_TripMaster_00_Animal_Insect_A", "I-7");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/regenerate/sample", test_sample);
  g_test_add_func ("/regenerate/switch-layout", test_switch_layout);
  g_test_add_func ("/regenerate/separate-folders", test_separate_folders);
  g_test_add_func ("/regenerate/base-and-changed-menu", test_base_and_changed_menu);
  g_test_add_func ("/regenerate/mod-removes-displays", test_mod_removes_displays);
  g_test_add_func ("/regenerate/cycle-of-tags", test_cycle_of_tags);
  g_test_add_func ("/regenerate/warnings", test_warnings);
  g_test_add_func ("/regenerate/failures", test_failures);
  g_test_add_func ("/regenerate/retail", test_retail);
  g_test_add_func ("/regenerate/packed-units", test_packed_units);
  g_test_add_func ("/regenerate/flags-of-new-entries", test_flags_of_new_entries);
  g_test_add_func ("/regenerate/second-dlc-id", test_second_dlc_id);
  g_test_add_func ("/regenerate/retail/packed-units", test_retail_packed_units);

  return g_test_run ();
}
