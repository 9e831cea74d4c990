/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-diff.h"
#include "model/exchange/item-sheet.h"
#include "support/test-projects.h"

static void
assert_no_change (const char *path)
{
  g_autoptr (ItemEdit) edit = test_edit (path);
  g_autoptr (GBytes) table = item_sheet_export (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) changed = NULL;

  g_test_message ("%s", path);
  item_edit_import_sheet (edit, table, "table.csv", &error);
  g_assert_no_error (error);
  changed = item_edit_list_changed (edit);
  g_assert_cmpstr (changed[0], ==, NULL);
}

static void
test_corpus (void)
{
  static const char *const projects[] = {
    "platinum/project",
    "botw/shop/switch/ShopGameDataInfo.byml",
    "botw/shop/switch/ShopGameDataInfo.sbyml",
    "botw/shop/wiiu-mod/ShopGameDataInfo.sbyml",
    "botw/shop/wiiu-resaved/ShopGameDataInfo.sbyml",
    "botw/shop/wiiu/ShopGameDataInfo.sbyml",
    "solarus/blog-2010-09-05/quest.dat",
    "solarus/blog-2010-09-10/quest.dat",
    "solarus/first-items-2010-09-12/items.dat",
    "solarus/sample-1.5",
    "solarus/zsdx-0.9",
    "solarus/zsdx-1.6",
  };

  for (guint i = 0; i < G_N_ELEMENTS (projects); i++)
    {
      g_autofree char *path = test_corpus_path (projects[i]);

      if (path == NULL)
        return;
      assert_no_change (path);
    }
}

/* The changes, a line each, or the error. */
static char *
import (const char *text)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GBytes) table = test_bytes (text);
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GError) error = NULL;
  GString *lines;

  if (!item_edit_import_sheet (edit, table, "table.csv", &error))
    return g_strdup (error->message);

  g_assert_nonnull (item_edit_get_project (edit, NULL));
  changes = item_edit_diff (edit);
  lines = g_string_new (NULL);
  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = item_change_to_string (changes->pdata[i]);

      g_string_append_printf (lines, "%s\n", line);
    }

  return g_string_free_and_steal (lines);
}

static void
test_as_saved (void)
{
  static const char *const tables[] = {
    "id,price,preventToss\nITEM_DEW_TONIC,5,true\n",
    "\xef\xbb\xbfid;price;preventToss\r\nITEM_DEW_TONIC;5;TRUE\r\n",
    "ID\tPRICE\tpreventtoss\ndew_tonic\t5\tTrue",
    "Our prices, 2nd try,\n,,\npreventToss,id,price\n\ntrue,\"ITEM_DEW_TONIC\", 5 \n,,\n",
    "id, name, price, berryData.size, preventToss\ndew_tonic, Dew Tonic, 5, , true\n",
    "id,name,price,preventToss\nITEM_DEW_TONIC,Dew Tonic,5,true\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autofree char *changes = import (tables[i]);

      g_assert_cmpstr (changes, ==,
                       "ITEM_DEW_TONIC price: 250 → 5\nITEM_DEW_TONIC preventToss: false → true\n");
    }
}

static void
test_bad_cells (void)
{
  static const char *const cases[][3] = {
    { "id,price\nwar_drum,1\ndew_tonic,cheap\n", "row 3", "price" },
    { "id,price\ndew_tonic,70000\n", "row 2", "65535" },
    { "id,price\ndew_tonik,1\n", "row 2", "dew_tonik" },
    { "id,prise\ndew_tonic,1\n", "prise", "price" },
    { "id,name\ndew_tonic,\"Open\n", "row 2", "quot" },
    { "name,price\nDew Tonic,1\n", "table.csv", "id" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = import (cases[i][0]);

      test_assert_contains (message, cases[i][1]);
      test_assert_contains (message, cases[i][2]);
    }
}

static void
test_formulas_and_nulls (void)
{
  g_autofree char *edited = test_copy_sample ("platinum");
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *table = g_build_filename (scratch, "table.csv", NULL);
  g_autofree char *expected = NULL;

  test_set (edited, "ITEM_DEW_TONIC", "name", "=1+1");
  test_set (edited, "ITEM_DEW_TONIC", "itemUseParams", "null");
  test_set (edited, "ITEM_ACORN_CHARM", "itemUseParams", "{}");
  expected = test_fingerprint (edited);

  g_free (test_cli (0, "export", edited, "-o", table, NULL));
  test_assert_file_has (table, NULL, "ITEM_DEW_TONIC,'=1+1,");
  g_free (test_cli (1, "diff", folder, edited, NULL));
  g_free (test_cli (0, "import", folder, table, NULL));
  g_free (test_cli (0, "diff", folder, edited, NULL));
  test_assert_unchanged (folder, expected);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/sheet/corpus", test_corpus);
  g_test_add_func ("/model/sheet/as-saved", test_as_saved);
  g_test_add_func ("/model/sheet/bad-cells", test_bad_cells);
  g_test_add_func ("/model/sheet/formulas-and-nulls", test_formulas_and_nulls);

  return g_test_run ();
}
