/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-declare"

#include "config.h"

#include "formats/botw/sarc.h"
#include "games/botw/flags/botw-declarations.h"
#include "games/botw/flags/botw-declare.h"
#include "games/botw/flags/botw-series.h"
#include "model/core/item-check.h"
#include "model/disk/item-save.h"
#include "support/test-mods.h"

#define FLAGS TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER
#define SAVES TEST_MOD_PACK "//" BOTW_SAVE_FORMAT_MEMBER
#define N_SAMPLE_FLAGS 47

static BotwSeries *
read_series (const char *mod, const char *archive, const char *stem, const char *extension)
{
  g_autoptr (ItemFiles) files = item_files_new (mod);

  return botw_series_read (files, archive, stem, extension, NULL);
}

static const BymlNode *
get_root (const BotwSeries *series, guint index)
{
  return &((const Byml *) series->documents->pdata[index])->root;
}

/* Adds entries for "Npc_New_0" and on, declares them and saves. */
static void
add_and_declare (const char *mod, guint count)
{
  g_autoptr (BotwProject) project = test_mod_open (mod);
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);
  g_autoptr (BotwShop) shop = botw_shop_copy (botw_project_get_shop (project));
  g_autofree guint32 *hashes = g_new (guint32, count);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *item = g_strdup_printf ("%u", i);
      BotwValue *value = botw_value_new ();

      botw_value_set_dealer (value, "Npc_New");
      botw_value_set_item (value, item);
      hashes[i] = botw_hash_menu ("Npc_New", item);
      botw_table_append (&shop->entries, hashes[i], value);
    }
  botw_table_sort (&shop->entries);

  g_assert_true (botw_project_write_shop (project, edit, shop, NULL));
  g_assert_true (botw_declare (edit, hashes, count, NULL));
  g_assert_true (item_edit_save (edit, NULL));
}

/* Full members of ascending rows, and then the two other save files. */
static void
assert_saves (const char *mod, guint n_rows)
{
  g_autoptr (BotwSeries) series = read_series (mod, SAVES, "saveformat", ".bgsvdata");
  guint n_main = (n_rows + 8191) / 8192;
  gint64 last = G_MININT64;

  g_assert_cmpuint (series->documents->len, ==, n_main + 2);
  for (guint i = 0; i < series->documents->len; i++)
    {
      const BymlNode *list = byml_lookup (get_root (series, i), "file_list")->children;

      g_assert_cmpstr (byml_lookup_string (&list[0], "file_name"), ==,
                       i < n_main    ? "game_data.sav"
                       : i == n_main ? "caption.sav"
                                     : "option.sav");
      if (i >= n_main)
        continue;

      g_assert_cmpuint (list[1].length, ==, MIN (8192, n_rows - i * 8192));
      for (guint j = 0; j < list[1].length; j++)
        {
          gint32 hash = byml_lookup_typed (&list[1].children[j], "HashValue", BYML_INT)->s32;

          g_assert_cmpint (hash, >, last);
          last = hash;
        }
    }
}

/* The last declaration of a series is @name's, and in all else like the one before it. */
static void
assert_like_neighbour (const char *mod, const char *stem, const char *name)
{
  g_autoptr (BotwSeries) series = read_series (mod, FLAGS, stem, ".bgdata");
  const BymlNode *rows = get_root (series, series->documents->len - 1)->children;
  const BymlNode *row = &rows->children[rows->length - 1];

  g_assert_cmpstr (byml_lookup_string (row, "DataName"), ==, name);
  g_assert_cmphex (byml_lookup_typed (row, "HashValue", BYML_INT)->u32, ==, botw_hash_name (name));
  g_assert_cmpuint (row->length, ==, row[-1].length);

  for (guint i = 0; i < row->length; i++)
    if (!g_str_equal (row->children[i].key, "DataName") &&
        !g_str_equal (row->children[i].key, "HashValue"))
      g_assert_true (byml_equal (&row->children[i], byml_lookup (row - 1, row->children[i].key)));
}

static void
test_each_kind (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autoptr (BotwProject) project = test_mod_open (mod);
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);
  g_autofree char *menu = item_edit_add (edit, "Npc_Baker_Item_Fig", NULL, NULL);
  g_autofree char *display = item_edit_add (edit, "MainField_Obj_Vase_9", menu, NULL);
  g_autoptr (GPtrArray) findings = NULL;

  g_assert_true (item_edit_set (edit, display, BOTW_SOLD_OUT_FLAGS,
                                g_variant_new_parsed ("['Vases_Gone']"), NULL));
  findings = item_project_check (item_edit_get_project (edit, NULL), NULL);
  /* A new entry brings its own flag. A sold-out flag is the map's, so it is only offered. */
  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_true (item_edit_fix (edit, findings->pdata[0], NULL));
  g_assert_true (item_edit_save (edit, NULL));

  assert_like_neighbour (mod, "s32_data", "Npc_Baker_Item_Fig");
  assert_like_neighbour (mod, "revival_bool_data", "MainField_Obj_Vase_9");
  assert_like_neighbour (mod, "bool_data", "Vases_Gone");
  assert_saves (mod, N_SAMPLE_FLAGS + 3);
}

static void
test_full_members (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autoptr (BotwSeries) series = NULL;

  add_and_declare (mod, 8200);

  series = read_series (mod, FLAGS, "s32_data", ".bgdata");
  g_assert_cmpuint (series->documents->len, ==, 3);
  g_assert_cmpuint (get_root (series, 0)->children->length, ==, 4096);
  g_assert_cmpuint (get_root (series, 1)->children->length, ==, 4096);
  assert_saves (mod, N_SAMPLE_FLAGS + 8200);
}

static void
test_retail (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *mod = test_folder_new ();
  g_autoptr (GBytes) source = NULL;
  g_autoptr (GBytes) saves = NULL;
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (Sarc) pack = NULL;
  g_autoptr (BotwProject) project = NULL;
  const BotwFlag *flag;

  if (corpus == NULL)
    return;

  source = test_read (corpus, "assembled/wiiu/Bootup.pack");
  saves = test_read (corpus, "sarc/savedataformat.ssarc");
  pack = sarc_parse (source, NULL);
  packed = sarc_write (pack, &(SarcMember){ BOTW_SAVE_FORMAT_MEMBER, saves }, 1, NULL);
  test_write (mod, TEST_MOD_PACK, packed);
  add_and_declare (mod, 1);

  project = test_mod_open (mod);
  flag = botw_flags_lookup (botw_project_get_flags (project), botw_hash_name ("Npc_New_0"));
  g_assert_cmpint (flag->reset_type, ==, BOTW_RESET_AT_MIDNIGHT);
  assert_saves (mod, 5 * 8192 + 2707 + 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/declare/each-kind", test_each_kind);
  g_test_add_func ("/declare/full-members", test_full_members);
  g_test_add_func ("/declare/retail", test_retail);

  return g_test_run ();
}
