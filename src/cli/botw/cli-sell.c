/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-sell"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/shops/botw-sell.h"

#define NOT_GIVEN G_MININT

static void
print_rows (const ItemShop *shop, const char *label)
{
  for (guint i = 0; i < shop->rows->len; i++)
    {
      const ItemRecord *row = g_ptr_array_index (shop->rows, i);

      cli_print ("%s\t%s\t%d\t%d\n", label, item_record_get_string (row, ITEM_SHOP_ITEM),
                 (int) item_record_get_integer (row, BOTW_ROW_STOCK, 0),
                 (int) item_record_get_integer (row, BOTW_ROW_ADJUSTMENT, 0));
    }
}

static CliStatus
list_tables (const char *path, const char *dealer)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GPtrArray) shops = NULL;
  g_autoptr (GError) error = NULL;

  if (cli_botw_require (project) == NULL)
    return CLI_FAULT;

  shops = botw_sell_find_shops (BOTW_PROJECT (project), dealer, &error);
  if (shops == NULL)
    return cli_fail (error);

  /* A name may stand for several actors. In that case, each line names its actor. */
  for (guint i = 0; i < shops->len; i++)
    {
      const ItemShop *shop = g_ptr_array_index (shops, i);
      g_autofree char *id = botw_shop_id_dup_dealer (shop->id);

      print_rows (shop, g_str_equal (id, dealer) ? botw_shop_id_get_table (shop->id) : shop->id);
    }

  return CLI_OK;
}

static CliStatus
sell (ItemEdit *edit, char **arguments, gpointer request)
{
  g_autoptr (GError) error = NULL;

  if (cli_botw_require (item_edit_get_base (edit)) == NULL)
    return CLI_FAULT;

  if (!botw_sell (edit, request, &error))
    return cli_fail (error);

  return CLI_OK;
}

static void
add_if_given (GVariantDict *values, const char *key, int number)
{
  if (number != NOT_GIVEN)
    g_variant_dict_insert (values, key, "x", (gint64) number);
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  BotwSell request = { 0 };
  g_autofree char *table = NULL;
  int price = NOT_GIVEN;
  int stock = NOT_GIVEN;
  int adjustment = NOT_GIVEN;
  const GOptionEntry options[] = {
    { "price", 0, 0, G_OPTION_ARG_INT, &price, N_ ("What the player pays"), N_ ("N") },
    { "adjust", 0, 0, G_OPTION_ARG_INT, &adjustment,
      N_ ("What the shop adds to the item’s base price"), N_ ("N") },
    { "stock", 0, 0, G_OPTION_ARG_INT, &stock, N_ ("How many are for sale"), N_ ("N") },
    { "table", 0, 0, G_OPTION_ARG_STRING, &table, N_ ("The dealer’s table, if not the first"),
      N_ ("NAME") },
    { "all-tables", 0, 0, G_OPTION_ARG_NONE, &request.all_tables,
      N_ ("Change every table of the dealer") },
    { "remove", 0, 0, G_OPTION_ARG_NONE, &request.remove,
      N_ ("Remove the item from the dealer’s table") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 2, 3);
  g_auto (GVariantDict) given = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) values = NULL;

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (price != NOT_GIVEN && adjustment != NOT_GIVEN)
    return cli_wrong_call (self, "%s", _ ("Give either --price or --adjust"));
  if (table != NULL && request.all_tables)
    return cli_wrong_call (self, "%s", _ ("Give either --table or --all-tables"));

  add_if_given (&given, ITEM_SHOP_PRICE, price);
  add_if_given (&given, BOTW_ROW_STOCK, stock);
  add_if_given (&given, BOTW_ROW_ADJUSTMENT, adjustment);
  values = g_variant_ref_sink (g_variant_dict_end (&given));

  if (arguments[2] == NULL && (request.remove || g_variant_n_children (values) > 0))
    return cli_wrong_call (self, "%s", _ ("The item is missing: give it after the dealer"));
  if (arguments[2] == NULL)
    return list_tables (arguments[0], arguments[1]);

  request.dealer = arguments[1];
  request.item = arguments[2];
  request.table = table;
  request.values = values;

  return cli_edit (arguments, sell, &request);
}

const CliCommand cli_sell_command = {
  .name = "sell",
  .arguments = N_ ("MOD DEALER [ITEM] [--price N]"),
  .summary = N_ ("List a dealer’s tables, or put an item on sale"),
  .run = run,
};
