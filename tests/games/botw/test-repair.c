/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-repair"

#include "config.h"

#include "games/botw/checks/botw-repair.h"
#include "model/core/item-check.h"
#include "model/disk/item-save.h"
#include "support/test-mods.h"

#define N_ENTRIES 60

/* Menu and display entries in turn, among them twins that differ only in their hashes. */
static BotwShop *
make_shop (void)
{
  BotwShop *shop = botw_shop_new (BINARY_BIG_ENDIAN);

  for (guint i = 0; i < N_ENTRIES; i++)
    {
      gboolean menu = i % 2 == 0;
      g_autofree char *item = g_strdup_printf ("Item%u", menu ? i : i % 7 + N_ENTRIES);
      g_autofree char *name =
        menu ? botw_flag_name_menu ("Npc", item) : botw_flag_name_display (item, i);

      test_shop_put (shop, name, "Npc", item, "A1");
      test_shop_put_flags (shop, name, menu ? NULL : item);
    }

  return shop;
}

static void
shuffle_values (BotwTable *table, GRand *rand)
{
  for (guint i = table->values->len; i > 1; i--)
    g_ptr_array_add (table->values,
                     g_ptr_array_steal_index (table->values, g_rand_int_range (rand, 0, i)));
}

static void
rotate_values (BotwTable *table)
{
  g_ptr_array_add (table->values, g_ptr_array_steal_index (table->values, 0));
}

static void
assert_repairs_to (const BotwShop *broken, const BotwShop *known, const BotwShop *expected)
{
  BotwRepairReport report;
  g_autoptr (BotwShop) repaired = botw_repair (broken, known, NULL, &report);

  g_assert_cmpuint (report.n_undecided, ==, 0);
  test_shop_assert_equal (repaired, expected);
}

static guint
count_errors (const char *path)
{
  g_autoptr (BotwProject) project = test_mod_open (path);
  g_autoptr (GPtrArray) findings = item_project_check (ITEM_PROJECT (project), NULL);

  return item_diagnostics_count (findings, ITEM_SEVERITY_ERROR);
}

static void
test_sorts_and_retypes (void)
{
  g_autoptr (BotwShop) good = make_shop ();
  g_autoptr (BotwShop) broken = botw_shop_new_like (good);

  for (guint i = N_ENTRIES; i-- > 0;)
    botw_table_append_from (&broken->entries, &good->entries, i);
  botw_table_append_from (&broken->entries, &good->entries, 7);
  for (guint i = 0; i < good->sold_out.hashes->len; i++)
    botw_table_append_from (&broken->sold_out, &good->sold_out, i);
  g_array_index (broken->entries.hashes, BotwHash, 0).type = BYML_INT;

  assert_repairs_to (broken, NULL, good);
}

static void
test_any_shuffle_with_known_file (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BotwShop) good = make_shop ();

  for (guint round = 0; round < 50; round++)
    {
      g_autoptr (BotwShop) broken = botw_shop_copy (good);

      shuffle_values (&broken->entries, rand);
      shuffle_values (&broken->sold_out, rand);
      assert_repairs_to (broken, good, good);
    }
}

/* Without a known file, each entry has its own value or is marked. */
static void
test_never_guesses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (BotwShop) good = make_shop ();

  for (guint round = 0; round < 50; round++)
    {
      g_autoptr (BotwShop) broken = botw_shop_copy (good);
      g_autoptr (BotwShop) repaired = NULL;
      BotwRepairReport report;

      shuffle_values (&broken->entries, rand);
      repaired = botw_repair (broken, NULL, NULL, &report);
      g_assert_cmpuint (report.n_undecided, ==, N_ENTRIES / 2);

      for (guint i = 0; i < N_ENTRIES; i++)
        g_assert_true (
          botw_repair_is_undecided (repaired, botw_table_get_hash (&good->entries, i)) ||
          botw_value_equal (repaired->entries.values->pdata[i], good->entries.values->pdata[i]));

      assert_repairs_to (repaired, good, good);
    }
}

static void
test_swapped_menu_values (void)
{
  g_autoptr (BotwShop) good = make_shop ();
  g_autoptr (BotwShop) broken = botw_shop_copy (good);

  test_shop_put (broken, "Npc_Item0", "Npc", "Item20", "A1");
  test_shop_put (broken, "Npc_Item20", "Npc", "Item0", "A1");
  assert_repairs_to (broken, NULL, good);
}

static void
test_keeps_edits (void)
{
  g_autoptr (BotwShop) good = make_shop ();
  g_autoptr (BotwShop) edited = botw_shop_copy (good);
  g_autoptr (BotwShop) shifted = NULL;

  test_shop_put (edited, "MainField_Item61_1", "Npc", "Item61", "C3");
  test_shop_put (edited, "Npc_Item0", "Npc", "Item0", "D4");
  shifted = botw_shop_copy (edited);
  rotate_values (&shifted->entries);
  assert_repairs_to (shifted, good, edited);

  /* A new entry has the flags that another has given up. */
  test_shop_put_flags (edited, "MainField_Item61_1", "Other");
  test_shop_put (edited, "MainField_New_1", "Npc", "New", "A1");
  test_shop_put_flags (edited, "MainField_New_1", "Item61");
  assert_repairs_to (edited, good, edited);
}

static void
test_keeps_a_surplus (void)
{
  g_autoptr (BotwShop) good = make_shop ();
  g_autoptr (BotwShop) broken = botw_shop_copy (good);
  g_autoptr (BotwShop) repaired = NULL;
  BotwRepairReport report;

  g_array_remove_index (broken->entries.hashes, 0);
  repaired = botw_repair (broken, good, NULL, &report);

  g_assert_cmpuint (repaired->entries.values->len, ==, N_ENTRIES);
  g_assert_false (botw_repair_require_paired (repaired, NULL));
  for (guint i = 1; i < N_ENTRIES; i++)
    g_assert_true (
      botw_value_equal (repaired->entries.values->pdata[i - 1], good->entries.values->pdata[i]));
}

/* The pack's declarations name the item of each display entry. */
static void
test_fix_in_a_pack (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autoptr (BotwProject) project = test_mod_open (mod);
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (project), NULL);
  g_autoptr (BotwShop) broken = botw_shop_copy (botw_project_get_shop (project));

  rotate_values (&broken->entries);
  g_assert_true (botw_project_write_shop (project, edit, broken, NULL));
  g_assert_true (item_edit_fix_all (edit, NULL));

  test_shop_assert_equal (botw_project_get_shop (BOTW_PROJECT (item_edit_get_project (edit, NULL))),
                          botw_project_get_shop (project));
}

static void
assert_retail_is_back (const BotwShop *repaired, const BotwShop *retail)
{
  g_autoptr (GHashTable) known = botw_table_index (&retail->entries);
  guint n_retail = 0, n_named = 0, n_undecided = 0;

  for (guint i = 0; i < repaired->entries.hashes->len; i++)
    {
      guint32 hash = botw_table_get_hash (&repaired->entries, i);
      const BotwValue *value = repaired->entries.values->pdata[i];
      const BotwValue *original = g_hash_table_lookup (known, GUINT_TO_POINTER (hash));

      n_retail += original != NULL && botw_value_equal (value, original);
      n_named += original == NULL && botw_value_is_menu (value, hash);
      n_undecided += botw_repair_is_undecided (repaired, hash);
    }

  g_assert_cmpuint (n_retail, ==, 708);
  g_assert_cmpuint (n_named, ==, 78);
  g_assert_cmpuint (n_undecided, ==, 20);
}

static void
test_published_mod (void)
{
  g_autofree char *source = test_corpus_path ("botw/shop/wiiu-mod/" BOTW_SHOP_FILE);
  g_autofree char *retail_path = test_corpus_path (TEST_RETAIL_SHOP);
  g_autofree char *path = source != NULL ? test_copy (source) : NULL;
  g_autoptr (BotwProject) project = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (BotwShop) retail = NULL;
  g_autoptr (BotwShop) repaired = NULL;

  if (path == NULL)
    return;

  retail = test_mod_read_shop (retail_path);
  project = test_mod_open (path);
  edit = item_edit_new (ITEM_PROJECT (project), NULL);
  g_assert_true (botw_repair_edit (edit, retail, NULL));
  g_assert_true (item_edit_save (edit, NULL));

  repaired = test_mod_read_shop (path);
  assert_retail_is_back (repaired, retail);
  g_assert_cmpuint (count_errors (path), ==, 20);

  /* Other edits and a second repair leave the marks, and confirming one takes it away. */
  g_clear_object (&edit);
  g_clear_object (&project);
  project = test_mod_open (path);
  edit = item_edit_new (ITEM_PROJECT (project), NULL);
  g_assert_true (item_edit_remove (edit, "0x00bd4d58", NULL));
  g_assert_true (botw_repair_edit (edit, repaired, NULL));
  g_assert_true (botw_repair_confirm (edit, 0x03c84ad6, NULL));
  g_assert_true (item_edit_save (edit, NULL));
  g_assert_cmpuint (count_errors (path), ==, 19);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/repair/sorts-and-retypes", test_sorts_and_retypes);
  g_test_add_func ("/repair/any-shuffle-with-known-file", test_any_shuffle_with_known_file);
  g_test_add_func ("/repair/never-guesses", test_never_guesses);
  g_test_add_func ("/repair/swapped-menu-values", test_swapped_menu_values);
  g_test_add_func ("/repair/keeps-edits", test_keeps_edits);
  g_test_add_func ("/repair/keeps-a-surplus", test_keeps_a_surplus);
  g_test_add_func ("/repair/fix-in-a-pack", test_fix_in_a_pack);
  g_test_add_func ("/repair/published-mod", test_published_mod);

  return g_test_run ();
}
