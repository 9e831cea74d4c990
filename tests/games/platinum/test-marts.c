/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/games.h"
#include "games/platinum/shops/platinum-stock.h"
#include "support/test-projects.h"

#define COMMON PLATINUM_COMMON_SHOP
#define HARBOR "HarborMartSpecialties"

static char *
read_header (ItemEdit *edit)
{
  g_autoptr (GBytes) text = item_edit_read (edit, PLATINUM_MARTS_PATH, NULL);

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

/* The edit has replaced @find in the header on disk, and nothing else. */
static void
assert_replaced (ItemEdit *edit, const char *root, const char *find, const char *replace)
{
  g_autoptr (GString) expected = g_string_new_take (test_read_text (root, PLATINUM_MARTS_PATH));
  g_autofree char *actual = read_header (edit);

  g_assert_cmpuint (g_string_replace (expected, find, replace, 1), ==, 1);
  g_assert_cmpstr (actual, ==, expected->str);
}

static void
test_read_sample (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemFiles) files = item_files_new (root);
  g_autoptr (PlatinumMarts) marts = platinum_marts_load (files);
  const PlatinumShop *orchard = platinum_marts_find (marts, "OrchardStallStock", NULL);

  g_assert_cmpuint (marts->shops->len, ==, 3);
  g_assert_null (platinum_marts_find (marts, "HarborSealStock", NULL));
  g_assert_cmpstr (orchard->title, ==, "Orchard Stall");
  g_assert_cmpuint (orchard->stock->len, ==, 4);
  g_assert_cmpstr (platinum_shop_get_stock (orchard, 3)->id, ==, "ITEM_FERN_MAIL");
}

static void
test_edit_shop (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (root);

  g_assert_true (platinum_stock_add (edit, HARBOR, G_MAXUINT, "tm01", 0, NULL));
  g_assert_true (platinum_stock_move (edit, HARBOR, 1, 3, NULL));
  g_assert_true (platinum_stock_remove (edit, HARBOR, 0, NULL));
  assert_replaced (
    edit, root,
    "    ITEM_KITE_MAIL,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n    ITEM_WAR_DRUM,\n",
    "    ITEM_WAR_DRUM,\n    ITEM_TM01,\n    ITEM_TIDE_STONE, // Also hidden in the cove.\n");
}

static void
test_edit_common (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (root);

  g_assert_true (platinum_stock_add (edit, COMMON, G_MAXUINT, "ITEM_WAR_DRUM", 6, NULL));
  g_assert_true (platinum_stock_set_tier (edit, COMMON, 5, 2, NULL));
  assert_replaced (edit, root, "FEATHER, 0x5 }\n", "FEATHER, 0x2 },\n    { ITEM_WAR_DRUM, 0x6 }\n");
}

static void
test_declared (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (root);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  ItemShop *shop = item_project_find_shop (item_edit_get_base (edit), COMMON, NULL);
  GArray *values = item_shop_steps_add (steps, ITEM_SHOP_ADD, COMMON, 0)->values;

  item_assignments_set (values, shop->fields->pdata[0], g_variant_new_string ("war_drum"));
  item_assignments_set (values, shop->fields->pdata[1], g_variant_new_int64 (77));
  item_assignments_set (values, shop->fields->pdata[2], g_variant_new_int64 (3));
  g_assert_true (item_edit_change_shops (edit, steps, NULL, NULL));

  shop = item_project_find_shop (item_edit_get_project (edit, NULL), COMMON, NULL);
  g_assert_cmpstr (item_record_get_string (shop->rows->pdata[0], "item"), ==, "ITEM_WAR_DRUM");
  g_assert_cmpint (item_record_get_integer (shop->rows->pdata[0], "price", 0), ==, 77);
  g_assert_cmpint (item_record_get_integer (shop->rows->pdata[0], "tier", 0), ==, 3);
}

static void
test_other_styles (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *header = NULL;

  test_write_text (root, PLATINUM_MARTS_PATH,
                   "\xef\xbb\xbf"
                   "const Row " COMMON
                   "[] =\r\n{\r\n\t{.requiredBadges = 1, .itemID = ITEM_TM01},\r\n};\r\n"
                   "static const u16 Tiny[2] = { ITEM_TM01, 0xFFFF };\r\n");
  edit = test_edit (root);
  g_assert_true (platinum_stock_add (edit, COMMON, 1, "ITEM_TM02", 3, NULL));
  g_assert_true (platinum_stock_add (edit, "Tiny", 1, "ITEM_TM02", 0, NULL));

  header = read_header (edit);
  test_assert_contains (header,
                        "ITEM_TM01},\r\n\t{.requiredBadges = 3, .itemID = ITEM_TM02},\r\n};\r\n");
  test_assert_contains (header, "Tiny[3] = { ITEM_TM01, ITEM_TM02, 0xFFFF };\r\n");
}

static void
assert_refused (gboolean done, GError **error, const char *cause)
{
  g_assert_false (done);
  test_assert_contains ((*error)->message, cause);
  g_clear_error (error);
}

static void
fill_shop (const char *root, const char *marker, const char *row, guint count)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (rows, row);
  g_string_append (rows, marker);
  test_replace (root, PLATINUM_MARTS_PATH, marker, rows->str);
}

static void
test_limits (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  fill_shop (root, "{ ITEM_REED_BALL", "{ ITEM_HM01, 1 },", 62 - 6);
  fill_shop (root, "ITEM_KITE_MAIL", "ITEM_HM01,", 254 - 3);
  edit = test_edit (root);

  g_assert_true (platinum_stock_add (edit, COMMON, 0, "ITEM_TM01", 1, NULL));
  g_assert_true (platinum_stock_add (edit, HARBOR, 0, "ITEM_TM01", 1, NULL));
  assert_refused (platinum_stock_add (edit, COMMON, 0, "ITEM_TM02", 1, &error), &error,
                  "room for 63");
  assert_refused (platinum_stock_add (edit, HARBOR, 0, "ITEM_TM02", 1, &error), &error,
                  "room for 255");
}

static void
test_refusals (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (root);
  g_autoptr (GError) error = NULL;

  assert_refused (platinum_stock_add (edit, HARBOR, 0, "ITEM_WAR_DRUM", 0, &error), &error,
                  "already sells");
  assert_refused (platinum_stock_add (edit, HARBOR, 0, "0 }; int x", 0, &error), &error,
                  "0 }; int x");
  assert_refused (platinum_stock_add (edit, COMMON, 0, "ITEM_TM01", 7, &error), &error,
                  "from 1 to 6");
  assert_refused (platinum_stock_add (edit, "HarborSealStock", 0, "ITEM_TM01", 0, &error), &error,
                  "no item shop");
  assert_refused (platinum_stock_remove (edit, HARBOR, 3, &error), &error, "no row 4");
  assert_refused (platinum_stock_move (edit, HARBOR, 0, 3, &error), &error, "no row 4");

  for (guint i = 0; i < 5; i++)
    g_assert_true (platinum_stock_remove (edit, COMMON, 0, NULL));
  assert_refused (platinum_stock_remove (edit, COMMON, 0, &error), &error, "at least one");
}

static void
test_faults (void)
{
  static const struct
  {
    const char *find, *replace, *expected;
  } faults[] = {
    { "ITEM_WAR_DRUM", "ITEM_WAR_DRUN",
      ":15:5: error: ITEM_WAR_DRUN is not in generated/items.txt. Did you mean ITEM_WAR_DRUM?" },
    { "ITEM_WAR_DRUM", "ITEM_KITE_MAIL", ":15:5: warning: ITEM_KITE_MAIL is listed twice" },
    { "ITEM_WAR_DRUM,", "ITEM_WAR_DRUM", ":16:5: error: A comma is missing" },
    { "ITEM_WAR_DRUM,", "ITEM_WAR_DRUM,,",
      ":12:11: error: " HARBOR " is never closed, or has two commas" },
    { "ITEM_WAR_DRUM,\n    SHOP_ITEM_END", "ITEM_WAR_DRUM",
      ":16:1: error: " HARBOR " does not end with SHOP_ITEM_END" },
    { "SHOP_ITEM_END", "SHOP_ITEM_END, ITEM_TM01", ":16:20: warning: " HARBOR " never sells" },
    { "0x4", "7", ":5:24: warning: ITEM_COMET_BALL is never sold" },
    { ", 0x4", "", ":5:5: error: Expected { item, tier }" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *root = test_copy_sample ("platinum");
      g_autoptr (ItemProject) project = NULL;
      g_autoptr (GPtrArray) diagnostics = NULL;
      g_autofree char *found = NULL;

      test_replace (root, PLATINUM_MARTS_PATH, faults[i].find, faults[i].replace);
      project = games_open (root, NULL, NULL);
      diagnostics = item_project_check (project, NULL);
      found = item_diagnostics_to_string (diagnostics);
      test_assert_contains (found, faults[i].expected);
      g_assert_cmpuint (diagnostics->len, ==, 1);
    }
}

/* All that is outside the shop's braces. */
static char *
dup_surroundings (ItemEdit *edit, const char *name)
{
  g_autoptr (PlatinumMarts) marts =
    platinum_marts_new_take (platinum_source_edit (edit, PLATINUM_MARTS_PATH, NULL));
  const CList *list = platinum_marts_find (marts, name, NULL)->list;
  GString *text = g_string_new_take (read_header (edit));
  TextSpan inside =
    c_source_get_span (list->source, (CTokens){ list->open, list->close - list->open });

  return g_string_free_and_steal (
    g_string_erase (text, (gssize) inside.start, (gssize) (inside.end - inside.start)));
}

static void
test_corpus (void)
{
  g_autofree char *root = test_corpus_path ("platinum/project");
  g_autoptr (ItemEdit) edit = root != NULL ? test_edit (root) : NULL;
  g_autoptr (PlatinumMarts) marts = NULL;
  g_auto (GStrv) changed = NULL;

  if (root == NULL)
    return;

  marts = platinum_marts_load (item_project_get_files (item_edit_get_base (edit)));
  g_assert_cmpuint (marts->shops->len, ==, 21);
  for (guint i = 0; i < marts->shops->len; i++)
    {
      const PlatinumShop *shop = g_ptr_array_index (marts->shops, i);
      g_autofree char *before = dup_surroundings (edit, shop->name);
      g_autofree char *after = NULL;

      g_assert_true (platinum_stock_add (edit, shop->name, 0, "ITEM_MASTER_BALL", 6, NULL));
      g_assert_true (platinum_stock_move (edit, shop->name, 0, shop->stock->len, NULL));
      after = dup_surroundings (edit, shop->name);
      g_assert_cmpstr (after, ==, before);
      g_assert_true (platinum_stock_remove (edit, shop->name, shop->stock->len, NULL));
    }

  changed = item_edit_list_changed (edit);
  g_assert_null (changed[0]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/marts/read-sample", test_read_sample);
  g_test_add_func ("/platinum/marts/edit-shop", test_edit_shop);
  g_test_add_func ("/platinum/marts/edit-common", test_edit_common);
  g_test_add_func ("/platinum/marts/declared", test_declared);
  g_test_add_func ("/platinum/marts/other-styles", test_other_styles);
  g_test_add_func ("/platinum/marts/limits", test_limits);
  g_test_add_func ("/platinum/marts/refusals", test_refusals);
  g_test_add_func ("/platinum/marts/faults", test_faults);
  g_test_add_func ("/platinum/marts/corpus", test_corpus);
  return g_test_run ();
}
