/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-project"

#include "config.h"

#include "games/botw/botw-test.h"

#include <glib/gstdio.h>

#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"
#include "model/core/item-check.h"
#include "model/exchange/item-diff.h"
#include "model/disk/item-save.h"
#include "support/test-mods.h"

#define RETAIL_ENTRY "NPC_oasis065_Armor_008_Upper"

static void
assert_opens_mod (const char *pack_path, const char *opened)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autofree char *folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, opened, NULL);
  g_autoptr (GBytes) pack = test_read (sample, BOTW_TEST_PACK);
  g_autoptr (ItemProject) project = NULL;

  test_write (folder, pack_path, pack);
  project = botw_test_open (path);
  g_assert_nonnull (item_project_find (project, "Npc_Baker_Item_OatCake", NULL));
}

static void
test_layouts (void)
{
  assert_opens_mod ("content/Pack/Bootup.pack", NULL);
  assert_opens_mod ("content/Pack/Bootup.pack", "content");
  assert_opens_mod ("content/Pack/Bootup.pack", "content/Pack");
  assert_opens_mod ("content/Pack/Bootup.pack", "content/Pack/Bootup.pack");
  assert_opens_mod ("01007EF00011E000/romfs/Pack/Bootup.pack", NULL);
  assert_opens_mod ("atmosphere/contents/01007ef00011e000/RomFS/Pack/Bootup.pack", NULL);
  assert_opens_mod ("mön mod/Bootup (copy).pack", "mön mod/Bootup (copy).pack");
}

static void
assert_refused (const char *path, GQuark domain, int code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (games_open (path, NULL, NULL, &error));
  g_assert_error (error, domain, code);
  test_assert_contains (error->message, part);
}

static void
test_bad_files (void)
{
  g_autofree char *other = botw_test_write_yaml ("{Recipes: []}");
  g_autofree char *sample = botw_test_copy_sample ();
  g_autoptr (GBytes) pack = test_read (sample, BOTW_TEST_PACK);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (pack, 0, g_bytes_get_size (pack) / 2);
  g_autoptr (GBytes) empty = test_archive_new (BINARY_BIG_ENDIAN, NULL, 0);

  assert_refused (other, BOTW_SHOP_ERROR, BOTW_SHOP_ERROR_NOT_SHOP_DATA,
                  "ShopGameDataInfo.byml: This BYML is not shop data");
  test_write (sample, BOTW_TEST_PACK, half);
  assert_refused (sample, SARC_ERROR, SARC_ERROR_TRUNCATED, BOTW_TEST_PACK);
  test_write (sample, BOTW_TEST_PACK, empty);
  assert_refused (sample, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, BOTW_SHOP_MEMBER);
}

static void
test_names (void)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autoptr (ItemProject) project = botw_test_open (sample);
  const ItemRecord *menu = item_project_find (project, "0X379515B", NULL);
  const ItemRecord *display = item_project_find (project, "MainField_Obj_ReedArrow_1004", NULL);

  g_assert_cmpstr (menu->id, ==, "0x0379515b");
  g_assert_cmpstr (menu->subtitle, ==, "Npc_Spicer_Item_DuneSalt");
  g_assert_cmpstr (menu->heading, ==, "Npc_Spicer");
  g_assert_cmpstr (display->subtitle, ==, "MainField_Obj_ReedArrow_1004");
}

static void
test_records_are_reused (void)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autoptr (ItemProject) project = botw_test_open (sample);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  const GPtrArray *before = item_project_get_records (project);
  const GPtrArray *after;
  guint n_new = 0;

  g_assert_true (botw_test_set (edit, "Npc_Baker_Item_OatCake", BOTW_AREAS, "[[0, 0]]", NULL));
  after = item_project_get_records (item_edit_get_project (edit, NULL));
  for (guint i = 0; i < after->len; i++)
    n_new += g_ptr_array_index (before, i) != g_ptr_array_index (after, i);

  g_assert_cmpuint (n_new, ==, 1);
}

static void
test_build (void)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autofree char *out = test_folder_new ();
  g_autoptr (ItemProject) project = botw_test_open (sample);
  g_autoptr (GBytes) pack = test_read (sample, BOTW_TEST_PACK);
  g_autoptr (Sarc) archive = sarc_parse (pack, NULL);
  g_auto (ItemBuildReport) report = { 0 };
  g_autoptr (GBytes) built = NULL;

  g_assert_true (item_project_build (project, out, &report, NULL, NULL));
  built = test_read (out, BOTW_SHOP_FILE);
  test_assert_bytes (built, sarc_lookup (archive, BOTW_SHOP_MEMBER));
}

static void
test_retail_bytes (void)
{
  g_autofree char *corpus = test_corpus_path ("botw/shop");
  g_autoptr (GBytes) stored = corpus != NULL ? test_read (corpus, "wiiu/" BOTW_SHOP_FILE) : NULL;
  g_autoptr (GBytes) wiiu = NULL;
  g_autoptr (GBytes) nx = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GBytes) from_text = NULL;
  g_autoptr (Byml) byml = NULL;

  if (corpus == NULL)
    return;

  wiiu = yaz0_decompress (stored, NULL);
  nx = test_read (corpus, "switch/ShopGameDataInfo.byml");

  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (BotwShop) shop = botw_shop_decode (i / 2 == 0 ? wiiu : nx, NULL);
      g_autoptr (GBytes) encoded = NULL;

      shop->order = i % 2 == 0 ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN;
      encoded = botw_shop_encode (shop);
      test_assert_bytes (encoded, i % 2 == 0 ? wiiu : nx);
    }

  text = test_read (corpus, "ShopGameDataInfo.byml-v2-style.yml");
  byml = byml_from_yaml (text, NULL, NULL);
  botw_shop_lay_out (byml);
  from_text = byml_encode (byml);
  test_assert_bytes (from_text, wiiu);
}

static void
assert_other_members_kept (GBytes *before, GBytes *after)
{
  g_autoptr (Sarc) old = sarc_parse (before, NULL);
  g_autoptr (Sarc) new = sarc_parse (after, NULL);

  g_assert_cmpuint (sarc_get_n_members (old), ==, sarc_get_n_members (new));
  for (guint i = 0; i < sarc_get_n_members (old); i++)
    if (!g_str_equal (sarc_get_member (old, i)->name, BOTW_SHOP_MEMBER))
      test_assert_bytes (sarc_get_member (old, i)->contents, sarc_get_member (new, i)->contents);
}

static void
test_retail_edit (gconstpointer name)
{
  g_autofree char *original = test_corpus_path (name);
  g_autofree char *path = original != NULL ? test_copy (original) : NULL;
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (ItemProject) saved = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) untouched = NULL;
  g_autoptr (GBytes) after = NULL;

  if (original == NULL)
    return;

  before = test_read (path, NULL);
  project = botw_test_open (path);
  edit = item_edit_new (project, NULL);
  g_assert_true (botw_test_set (edit, RETAIL_ENTRY, BOTW_AREAS, "[[1, 7], [1, 7]]", NULL));
  g_assert_true (item_project_save (item_edit_get_project (edit, NULL), NULL));
  untouched = test_read (path, NULL);
  test_assert_bytes (untouched, before);

  g_assert_true (botw_test_set (edit, RETAIL_ENTRY, BOTW_AREAS, "[[1, 7], [9, 7]]", NULL));
  botw_test_save (edit);
  saved = botw_test_open (path);
  changes = item_diff (project, saved);
  g_assert_cmpuint (changes->len, ==, 1);

  after = test_read (path, NULL);
  g_assert_cmpint (yaz0_is_compressed (after), ==, yaz0_is_compressed (before));
  if (sarc_is_archive (before))
    assert_other_members_kept (before, after);
}

static void
test_size_table (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *mod = test_folder_new ();
  g_autofree char *path = g_build_filename (mod, BOTW_PACK, NULL);
  g_autoptr (GBytes) pack = NULL;
  g_autoptr (GBytes) table = NULL;
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (ItemProject) saved = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *findings = NULL;
  g_autofree char *outgrown = NULL;
  g_autofree char *too_low = NULL;

  if (corpus == NULL)
    return;

  pack = test_read (corpus, "assembled/switch/Bootup.pack");
  table = test_read (corpus, "rstb/switch/ResourceSizeTable.product.srsizetable");
  test_write (mod, BOTW_PACK, pack);
  test_write (mod, BOTW_SIZE_TABLE, table);

  /* A pack that is opened alone still finds its mod's table. */
  project = botw_test_open (path);
  edit = item_edit_new (project, NULL);
  g_free (item_edit_add (edit, "Npc_WithALongName_Item_ThatTakesUpRoom", NULL, NULL));
  botw_test_save (edit);
  saved = botw_test_open (mod);
  findings = botw_test_check (saved);
  g_assert_cmpstr (findings, ==, "");

  test_write (mod, BOTW_SIZE_TABLE, table);
  g_object_unref (saved);
  saved = botw_test_open (mod);
  too_low = botw_test_check (saved);
  test_assert_contains (too_low, "allows 30400");

  g_free (path);
  path = g_build_filename (mod, BOTW_SIZE_TABLE, NULL);
  g_assert_no_errno (g_remove (path));
  g_object_unref (saved);
  saved = botw_test_open (mod);
  outgrown = botw_test_check (saved);
  test_assert_contains (outgrown, "warning: The shop data has outgrown");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/botw/project/layouts", test_layouts);
  g_test_add_func ("/botw/project/bad-files", test_bad_files);
  g_test_add_func ("/botw/project/names", test_names);
  g_test_add_func ("/botw/project/records-are-reused", test_records_are_reused);
  g_test_add_func ("/botw/project/build", test_build);
  g_test_add_func ("/botw/project/retail/bytes", test_retail_bytes);
  g_test_add_data_func ("/botw/project/retail/sbyml", "botw/shop/wiiu/" BOTW_SHOP_FILE,
                        test_retail_edit);
  g_test_add_data_func ("/botw/project/retail/resaved", "botw/shop/wiiu-resaved/" BOTW_SHOP_FILE,
                        test_retail_edit);
  g_test_add_data_func ("/botw/project/retail/byml", "botw/shop/switch/ShopGameDataInfo.byml",
                        test_retail_edit);
  g_test_add_data_func ("/botw/project/retail/wiiu-pack", "botw/assembled/wiiu/Bootup.pack",
                        test_retail_edit);
  g_test_add_data_func ("/botw/project/retail/switch-pack", "botw/assembled/switch/Bootup.pack",
                        test_retail_edit);
  g_test_add_func ("/botw/project/retail/size-table", test_size_table);

  return g_test_run ();
}
