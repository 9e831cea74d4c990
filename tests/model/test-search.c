/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-value.h"
#include "model/exchange/item-bulk.h"
#include "model/exchange/item-query.h"
#include "support/test-projects.h"

static GPtrArray *
search (ItemProject *project, const char *text)
{
  g_autoptr (ItemQuery) query = item_query_new (project, text);
  const GPtrArray *records = item_project_get_records (project);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < records->len; i++)
    if (item_query_matches (query, records->pdata[i]))
      g_ptr_array_add (found, records->pdata[i]);

  return found;
}

static void
test_terms (void)
{
  static const char *const cases[][2] = {
    { "TÓNIC", "Dew Tonic;Sun Tonic;" },
    { "item_war", "War Drum;" },
    { "\"before sunrise\"", "Dew Tonic;" },
    { "tonic price>250", "Sun Tonic;" },
    { "price=250 pocket:medicine", "Dew Tonic;" },
    { "pocket:mail", "Kite Mail;Fern Mail;" },
    { "hpRestored=30", "Dew Tonic;" },
    { "id=ITEM_DEW_TONIC", "Dew Tonic;" },
    { "id=sun_tonic", "Sun Tonic;" },
    { "id:_mail", "Kite Mail;Fern Mail;" },
    { "id=tonic", "" },
    { "nosuch:thing", "" },
  };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found = search (project, cases[i][0]);
      g_autoptr (GString) titles = g_string_new (NULL);

      for (guint j = 0; j < found->len; j++)
        g_string_append_printf (titles, "%s;", ((ItemRecord *) found->pdata[j])->title);
      g_assert_cmpstr (titles->str, ==, cases[i][1]);
    }
}

static void
test_rank (void)
{
  static const struct
  {
    const char *search;
    ItemRank rank;
  } cases[] = {
    { "DEW tonic", ITEM_RANK_WHOLE_NAME }, { "item_dew_tonic", ITEM_RANK_WHOLE_NAME },
    { "dew t", ITEM_RANK_START_OF_NAME },  { "tonic dew", ITEM_RANK_WORDS_OF_NAME },
    { "onic", ITEM_RANK_INSIDE_NAME },     { "dew sunrise", ITEM_RANK_ELSEWHERE },
    { "price=250", ITEM_RANK_ELSEWHERE },
  };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemQuery) query = item_query_new (project, cases[i].search);

      g_assert_cmpint (item_query_rank (query, item_project_lookup (project, "ITEM_DEW_TONIC")), ==,
                       cases[i].rank);
    }
}

static void
test_separator (void)
{
  static const char *const cases[][2] = {
    { "1,200", "the separator “,”: write whole numbers without one, as in 1200" },
    { "-1.200.000", "the separator “.”: write whole numbers without one, as in -1200000" },
    { "1\u202f200", "as in 1200" },
    { "1,25", "expected a whole number" },
  };
  const ItemField field = { .key = "price", .type = ITEM_FIELD_INTEGER };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      GVariant *value = NULL;

      g_assert_false (item_value_from_text (&field, cases[i][0], &value, &error));
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);
      test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_bulk (void)
{
  static const struct
  {
    ItemBulk bulk;
    const char *price;
  } cases[] = {
    { { .operation = ITEM_BULK_ADD, .amount = -3, .step = 1 }, "247" },
    { { .operation = ITEM_BULK_MULTIPLY, .amount = 1.1, .rounding = ITEM_ROUND_UP, .step = 1 },
      "275" },
    { { .operation = ITEM_BULK_MULTIPLY, .amount = 1.1, .step = 50 }, "300" },
    { { .operation = ITEM_BULK_MULTIPLY, .amount = 1.1, .rounding = ITEM_ROUND_DOWN, .step = 50 },
      "250" },
    { { .operation = ITEM_BULK_MULTIPLY, .amount = 1000, .step = 1 }, NULL },
  };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (GPtrArray) records = search (project, "dew");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Bulk");
      g_autofree char *price = NULL;
      ItemBulk bulk = cases[i].bulk;

      bulk.field = item_project_lookup_field (project, "price");
      if (item_edit_bulk (edit, records, &bulk, NULL))
        price = test_get (item_edit_get_project (edit, NULL), "dew_tonic", "price");
      g_assert_cmpstr (price, ==, cases[i].price);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/search/terms", test_terms);
  g_test_add_func ("/model/search/rank", test_rank);
  g_test_add_func ("/model/search/separator", test_separator);
  g_test_add_func ("/model/search/bulk", test_bulk);

  return g_test_run ();
}
