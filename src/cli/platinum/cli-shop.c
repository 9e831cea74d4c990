/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-shop"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-stock.h"

/* An option that was not given. */
#define UNSET G_MININT

typedef struct
{
  int row;
  int tier;
} Options;

static PlatinumMarts *
load_marts (ItemProject *project)
{
  g_autoptr (PlatinumMarts) marts = NULL;

  if (!PLATINUM_IS_PROJECT (project))
    {
      cli_print_error ("%s\n", _ ("Only a Pokémon Platinum checkout has such shops"));
      return NULL;
    }

  marts = platinum_marts_load (item_project_get_files (project));
  cli_report (marts->diagnostics);
  return marts->file->source != NULL ? g_steal_pointer (&marts) : NULL;
}

static void
print_shop (const PlatinumMarts *marts, const PlatinumShop *shop, PlatinumConstants *constants)
{
  for (guint i = 0; i < shop->stock->len; i++)
    {
      const PlatinumStock *stock = platinum_shop_get_stock (shop, i);
      guint tier = platinum_stock_get_tier (marts, stock, constants);

      cli_print ("%s %u: %s", shop->name, i + 1, stock->id);
      if (tier > 0)
        cli_print (" tier=%u", tier);
      cli_print ("\n");
    }
}

static CliStatus
print_shops (const char *path, const char *name)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (PlatinumMarts) marts = project != NULL ? load_marts (project) : NULL;
  g_autoptr (GError) error = NULL;
  const PlatinumShop *only = NULL;

  if (marts == NULL)
    return CLI_FAULT;
  if (name != NULL && (only = platinum_marts_find (marts, name, &error)) == NULL)
    return cli_fail (error);

  for (guint i = 0; i < marts->shops->len; i++)
    if (only == NULL || only == g_ptr_array_index (marts->shops, i))
      print_shop (marts, g_ptr_array_index (marts->shops, i),
                  platinum_project_get_constants (project));
  return CLI_OK;
}

/* A row may name an item that does not exist, and must still be removable. */
static gboolean
find_row (
  ItemProject *project, const PlatinumShop *shop, const char *name, guint *index, GError **error)
{
  const ItemRecord *record = item_project_find (project, name, NULL);

  if (platinum_shop_find (shop, record != NULL ? record->id : name, index))
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM, _ ("%s does not sell %s"), shop->name,
               name);
  return FALSE;
}

static gboolean
edit_stock (ItemEdit *edit,
            const PlatinumShop *shop,
            const char *verb,
            const char *name,
            const Options *options,
            GError **error)
{
  guint index;

  if (g_str_equal (verb, "add"))
    return platinum_stock_add (edit, shop->name,
                               options->row != UNSET ? (guint) options->row - 1 : G_MAXUINT, name,
                               options->tier != UNSET ? options->tier : 1, error);

  if (!find_row (item_edit_get_base (edit), shop, name, &index, error))
    return FALSE;
  if (g_str_equal (verb, "remove"))
    return platinum_stock_remove (edit, shop->name, index, error);

  return (options->tier == UNSET ||
          platinum_stock_set_tier (edit, shop->name, index, options->tier, error)) &&
         (options->row == UNSET ||
          platinum_stock_move (edit, shop->name, index, options->row - 1, error));
}

static CliStatus
edit_shop (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (PlatinumMarts) marts = load_marts (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;
  const Options *options = data;
  const PlatinumShop *shop;

  if (marts == NULL)
    return CLI_FAULT;

  shop = platinum_marts_find (marts, arguments[0], &error);
  if (shop != NULL && !shop->common && options->tier != UNSET)
    g_set_error (&error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("Only %s has tiers"),
                 PLATINUM_COMMON_SHOP);
  else if (shop != NULL)
    edit_stock (edit, shop, arguments[1], arguments[2], options, &error);

  return error == NULL ? CLI_OK : cli_fail (error);
}

static CliStatus
run_shop (const CliCommand *self, int argc, char **argv)
{
  Options options = { UNSET, UNSET };
  const GOptionEntry entries[] = {
    { "row", 0, 0, G_OPTION_ARG_INT, &options.row, N_ ("The item’s place in the shop, from 1"),
      "N" },
    { "tier", 0, 0, G_OPTION_ARG_INT, &options.tier,
      N_ ("Its tier in the common stock, from 1 to 6"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, entries, 1, 4);
  gboolean placed = options.row != UNSET || options.tier != UNSET;
  const char *verb;

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (g_strv_length (arguments) <= 2 && !placed)
    return print_shops (arguments[0], arguments[1]);

  verb = g_strv_length (arguments) == 4 ? arguments[2] : "";
  if (!g_str_equal (verb, "add") && !g_str_equal (verb, placed ? "move" : "remove"))
    return cli_wrong_call (self,
                           _ ("Give “add ID”, “remove ID”, or “move ID” with --row or --tier"));
  if (options.row != UNSET && options.row < 1)
    return cli_wrong_call (self, _ ("Rows count from 1"));

  return cli_edit (arguments, edit_shop, &options);
}

const CliCommand cli_shop_command = {
  .name = "shop",
  .arguments = N_ ("PROJECT [SHOP [add|remove|move ID [--row N] [--tier N]]]"),
  .summary = N_ ("List or edit the stock of Platinum’s shops"),
  .run = run_shop,
};
