/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-diff.h"
#include "model/exchange/item-sheet-shops.h"
#include "model/exchange/item-sheet.h"
#include "support/test-projects.h"

#define COMMON "PokeMartCommonItems"
#define HARBOR "HarborMartSpecialties"
#define ROUNDS 40

static void
run_shop (const char *folder, const char *shop, const char *verb, const char *id, const char *more)
{
  g_free (test_cli (0, "shop", folder, shop, verb, id, more, NULL));
}

static char *
describe (const GPtrArray *changes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = item_change_to_string (changes->pdata[i]);

      g_string_append_printf (text, "%s\n", line);
    }

  return g_string_free (text, FALSE);
}

static void
test_command (void)
{
  g_autofree char *before = test_copy_sample ("platinum");
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *json = NULL;
  g_autofree char *diff = NULL;
  g_autofree char *refusal = NULL;

  run_shop (folder, HARBOR, "move", "war_drum", "--row=1");
  run_shop (folder, HARBOR, "add", "amber_lump", "price=40");
  run_shop (folder, HARBOR, "remove", "kite_mail", NULL);
  run_shop (folder, COMMON, "set", "dew_tonic", "tier=3");
  run_shop (folder, COMMON, "move", "reed_ball", "--tier=2");

  json = test_cli (0, "shop", folder, HARBOR, "--json", NULL);
  test_assert_contains (json, "{\"shop\":\"" HARBOR
                              "\",\"row\":3,\"item\":\"ITEM_AMBER_LUMP\",\"price\":40");
  test_assert_value (folder, "ITEM_AMBER_LUMP", "price", "40");

  diff = test_cli (1, "diff", before, folder, NULL);
  test_assert_contains (diff, COMMON " ITEM_REED_BALL tier: 1 → 2\n");
  test_assert_contains (diff, COMMON " ITEM_DEW_TONIC tier: 1 → 3\n");
  test_assert_contains (diff, HARBOR " ITEM_KITE_MAIL: removed\n");
  test_assert_contains (diff, HARBOR " ITEM_WAR_DRUM row: 3 → 1\n");
  test_assert_contains (diff, HARBOR " ITEM_AMBER_LUMP: added\n");

  refusal = test_cli (1, "shop", folder, HARBOR, "add", "amber_lumb", NULL);
  test_assert_contains (refusal, "did you mean ITEM_AMBER_LUMP");
  g_free (test_cli (1, "shop", folder, HARBOR, "set", "war_drum", "tier=2", NULL));
  g_free (test_cli (2, "shop", folder, HARBOR, "set", "war_drum", NULL));
}

static void
test_ambiguous_row (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *refusal = NULL;

  test_replace (folder, "include/data/mart_items.h", "{ ITEM_COMET_BALL", "{ ITEM_REED_BALL");
  refusal = test_cli (1, "shop", folder, COMMON, "remove", "reed_ball", NULL);
  test_assert_contains (refusal, "choose one with --row");

  run_shop (folder, COMMON, "remove", "reed_ball", "--row=1");
  test_assert_file_has (folder, "include/data/mart_items.h", "{\n    { ITEM_REED_BALL, 0x4 }");
}

static void
make_random_step (ItemEdit *edit)
{
  ItemProject *project = item_edit_get_project (edit, NULL);
  const GPtrArray *records = item_project_get_records (project);
  ItemShop *shop = item_project_find_shop (project, COMMON, NULL);
  const ItemRecord *item = records->pdata[g_test_rand_int_range (1, records->len)];
  ItemShopAction action = shop->rows->len > 1
                            ? g_test_rand_int_range (ITEM_SHOP_ADD, ITEM_SHOP_REMOVE + 1)
                            : ITEM_SHOP_ADD;
  g_autoptr (GArray) steps = item_shop_steps_new ();
  ItemShopStep *step =
    item_shop_steps_add (steps, action, COMMON, g_test_rand_int_range (0, shop->rows->len));
  g_autoptr (GError) error = NULL;
  guint present;

  if (item_shop_find_row (shop, item->id, &present))
    return;

  step->to = g_test_rand_int_range (0, shop->rows->len);
  if (action == ITEM_SHOP_ADD || (action == ITEM_SHOP_SET && g_test_rand_bit ()))
    item_assignments_set (step->values, item_shop_lookup_field (shop, "item"),
                          g_variant_new_string (item->id));
  if (action == ITEM_SHOP_ADD || action == ITEM_SHOP_SET)
    item_assignments_set (step->values, item_shop_lookup_field (shop, "tier"),
                          g_variant_new_int64 (g_test_rand_int_range (1, 7)));

  item_edit_change_shops (edit, steps, NULL, &error);
  g_assert_no_error (error);
}

/* The changes of a diff, made in its first project, give the rows of its second. */
static void
test_replay (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);
  guint n_changes = 0;

  for (guint round = 0; round < ROUNDS; round++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
      g_autoptr (ItemEdit) replay = item_edit_new (project, NULL);
      g_autoptr (GPtrArray) changes = NULL;
      g_autoptr (GBytes) expected = NULL;
      g_autoptr (GBytes) actual = NULL;
      g_autoptr (GError) error = NULL;

      for (guint i = 0; i < 10; i++)
        make_random_step (edit);

      changes = item_edit_diff (edit);
      n_changes += changes->len;
      item_edit_apply_changes (replay, changes, &error);
      g_assert_no_error (error);

      expected = item_sheet_export_shops (item_edit_get_project (edit, NULL), NULL, NULL);
      actual = item_sheet_export_shops (item_edit_get_project (replay, NULL), NULL, NULL);
      test_assert_bytes (actual, expected);
    }

  g_assert_cmpuint (n_changes, >, 2 * ROUNDS);
}

static void
test_review (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GBytes) table = test_bytes ("shop,item\n" HARBOR ",amber_lump\n");
  g_autofree char *id = item_edit_add (edit, "moss", NULL, NULL);
  ItemStore *store;

  g_assert_true (item_edit_import_sheet (edit, table, "table", NULL));
  store = test_store_new_with_edit (edit);

  for (guint left = 2; left > 0; left--)
    {
      g_autoptr (GPtrArray) changes = item_review_list_changes (store);
      g_autofree char *text = describe (changes);

      g_assert_cmpstr (text, ==,
                       left == 2 ? "ITEM_MOSS: added\n" HARBOR " ITEM_AMBER_LUMP: added\n"
                                 : HARBOR " ITEM_AMBER_LUMP: added\n");
      test_store_revert (store, changes->pdata[0]);
    }

  g_assert_false (item_store_get_unsaved (store));
  test_store_free (store);
}

/* A map holds more than its shop. Reverting a price must neither hide nor undo the rest. */
static void
test_review_shared_file (void)
{
  const char *path = "data/maps/market.dat";
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *original = test_read_text (folder, path);
  g_autofree char *text = g_strconcat (original, "-- A remark.\n", NULL);
  g_autoptr (GBytes) remarked = test_bytes (text);
  g_autoptr (GBytes) table = test_bytes ("shop,row,price\nmarket,1,77\n");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GBytes) result = NULL;
  ItemStore *store;

  g_assert_true (item_edit_write (edit, path, remarked, NULL));
  g_assert_true (item_edit_import_sheet (edit, table, "table", NULL));
  store = test_store_new_with_edit (edit);
  changes = item_review_list_changes (store);
  g_assert_cmpuint (changes->len, ==, 2);
  g_assert_cmpstr (item_change_get_key (changes->pdata[0]), ==, "price");
  g_assert_cmpstr (ITEM_CHANGE (changes->pdata[1])->path, ==, path);

  test_store_revert (store, changes->pdata[0]);
  result = item_files_read (item_project_get_files (item_store_get_project (store)), path, NULL);
  test_assert_bytes (result, remarked);
  test_store_free (store);
}

static void
test_sheet_round_trip (void)
{
  static const char *const samples[] = { "platinum", "solarus", "solarus-0.9" };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *folder = test_copy_sample (samples[i]);
      g_autoptr (ItemEdit) edit = test_edit (folder);
      g_autoptr (GBytes) table = item_sheet_export_shops (item_edit_get_base (edit), NULL, NULL);
      g_auto (GStrv) changed = NULL;

      g_assert_cmpuint (item_project_get_shops (item_edit_get_base (edit), NULL, NULL)->len, >, 0);
      g_assert_true (item_edit_import_sheet (edit, table, "table", NULL));
      changed = item_edit_list_changed (edit);
      g_assert_cmpstr (changed[0], ==, NULL);
    }
}

static void
test_sheet_cells (void)
{
  /* clang-format off */
  static const char *const cases[][2] = {
    { "Stock\r\n\r\nSHOP;Row;Item\r\n" HARBOR ";1;amber_lump\r\n", "item: \"ITEM_KITE_MAIL\" → \"ITEM_AMBER_LUMP\"\n" },
    { "shop,item,price,tier\n" HARBOR ",war_drum,5,\n", "ITEM_WAR_DRUM price: 600 → 5\n" },
    { "shop,row,tier\n" COMMON ",1,9\n", "t: row 2, column tier: " },
    { "shop,row,tier\n" HARBOR ",1,2\n", "t: row 2, column tier: The rows of " HARBOR " have no field" },
    { "shop,row,price\n" HARBOR ",9,2\n", "t: row 2, column item: a new row needs an item" },
    { "shop,row,price\n" HARBOR ",1,2\n" HARBOR ",1,3\n", "t: row 3, column row: ITEM_KITE_MAIL is in row 2 too" },
    { "shop,item,price\n" HARBOR ",war_drum,5\n" COMMON ",war_drum,6\n", "t: row 2, column price: another cell" },
    { "shop,item\nHarborMartSpecialities,war_drum\n", "did you mean " HARBOR },
  };
  /* clang-format on */
  g_autofree char *folder = test_copy_sample ("platinum");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemEdit) edit = test_edit (folder);
      g_autoptr (GBytes) table = test_bytes (cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) changes =
        item_edit_import_sheet (edit, table, "t", &error) ? item_edit_diff (edit) : NULL;
      g_autofree char *outcome = changes != NULL ? describe (changes) : g_strdup (error->message);

      test_assert_contains (outcome, cases[i][1]);
    }
}

static void
test_add_with_fields (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *id = test_cli (0, "add", folder, "moss", "price=70", "name=Soft Moss", NULL);
  g_autofree char *before = test_fingerprint (folder);

  test_assert_contains (id, "ITEM_MOSS\n");
  test_assert_value (folder, "ITEM_MOSS", "price", "70");
  test_assert_value (folder, "ITEM_MOSS", "name", "\"Soft Moss\"");

  g_free (test_cli (1, "add", folder, "fern", "price=-1", NULL));
  g_free (test_cli (1, "add", folder, "fern", "prize=1", NULL));
  test_assert_unchanged (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/shops/command", test_command);
  g_test_add_func ("/model/shops/ambiguous-row", test_ambiguous_row);
  g_test_add_func ("/model/shops/replay", test_replay);
  g_test_add_func ("/model/shops/review", test_review);
  g_test_add_func ("/model/shops/review-shared-file", test_review_shared_file);
  g_test_add_func ("/model/shops/sheet-round-trip", test_sheet_round_trip);
  g_test_add_func ("/model/shops/sheet-cells", test_sheet_cells);
  g_test_add_func ("/model/add/with-fields", test_add_with_fields);

  return g_test_run ();
}
