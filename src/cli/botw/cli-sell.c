/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-sell"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/shops/botw-sale.h"

#define NOT_GIVEN G_MININT

typedef struct
{
  char *table;
  int stock;
  int adjustment;
  gboolean remove;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
print_tables (const BotwActor *dealer)
{
  for (guint i = 0; i < dealer->tables->len; i++)
    {
      const BotwWareTable *table = &g_array_index (dealer->tables, BotwWareTable, i);

      for (guint j = 0; j < table->wares->len; j++)
        {
          const BotwWare *ware = &g_array_index (table->wares, BotwWare, j);

          cli_print ("%s\t%s\t%d\t%d\n", table->name, ware->item, ware->stock, ware->adjustment);
        }
    }
}

/* What is not given stays as @table has it. A new item has a stock of one. */
static BotwWare
make_ware (const BotwWareTable *table, const char *item, const Options *options)
{
  const BotwWare *old = botw_ware_table_find (table, item);
  BotwWare ware = old != NULL ? *old : (BotwWare){ .item = item, .stock = 1 };

  if (options->stock != NOT_GIVEN)
    ware.stock = options->stock;
  if (options->adjustment != NOT_GIVEN)
    ware.adjustment = options->adjustment;

  return ware;
}

static CliStatus
sell (ItemEdit *edit, char **arguments, gpointer data)
{
  const Options *options = data;
  const char *const *folders = cli_get_game_folders ();
  BotwProject *project = cli_botw_require (item_edit_get_base (edit));
  BotwSale sale = { arguments[0], options->table, .remove = options->remove };
  g_autoptr (BotwGame) game = NULL;
  g_autoptr (BotwActor) dealer = NULL;
  g_autoptr (GError) error = NULL;
  const BotwWareTable *table;

  if (project == NULL)
    return CLI_FAULT;

  game = botw_sale_open_game (project, folders, &error);
  dealer = game != NULL ? botw_sale_read_dealer (game, sale.dealer, &error) : NULL;
  table = dealer != NULL ? botw_sale_find_table (dealer, sale.table, &error) : NULL;
  if (table == NULL)
    return cli_fail (error);

  if (arguments[1] == NULL)
    {
      print_tables (dealer);
      return CLI_OK;
    }

  sale.ware = make_ware (table, arguments[1], options);

  return botw_sale_apply (edit, folders, &sale, NULL, &error) ? CLI_OK : cli_fail (error);
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_auto (Options) given = { .stock = NOT_GIVEN, .adjustment = NOT_GIVEN };
  const GOptionEntry options[] = {
    { "table", 0, 0, G_OPTION_ARG_STRING, &given.table, N_ ("The dealer’s table, if not the first"),
      N_ ("NAME") },
    { "stock", 0, 0, G_OPTION_ARG_INT, &given.stock, N_ ("How many are for sale"), N_ ("N") },
    { "adjust", 0, 0, G_OPTION_ARG_INT, &given.adjustment,
      N_ ("The adjustment to the item’s price"), N_ ("N") },
    { "remove", 0, 0, G_OPTION_ARG_NONE, &given.remove, N_ ("Take the item off the table") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 2, 3);

  if (arguments == NULL || !cli_botw_require_game (self, (char **) cli_get_game_folders ()))
    return CLI_WRONG_CALL;
  if (arguments[2] == NULL &&
      (given.remove || given.stock != NOT_GIVEN || given.adjustment != NOT_GIVEN))
    return cli_wrong_call (self, "%s", _ ("Name the item after the dealer"));

  return cli_edit (arguments, sell, &given);
}

const CliCommand cli_sell_command = {
  .name = "sell",
  .arguments = N_ ("MOD DEALER [ITEM] --game DIR"),
  .summary = N_ ("List a dealer’s tables, or put an item on sale"),
  .run = run,
};
