/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-mod"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-declare.h"
#include "games/botw/checks/botw-repair.h"
#include "games/botw/shops/botw-sale.h"

/* The @names tell those that the shop data has only hashes of. */
static CliStatus
declare (ItemEdit *edit, char **names, gpointer data)
{
  BotwProject *project = cli_botw_require (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return CLI_FAULT;

  for (gsize i = 0; names[i] != NULL; i++)
    botw_project_learn_name (project, names[i]);

  return botw_declare_all (edit, &error) ? CLI_OK : cli_fail (error);
}

static CliStatus
run_declare (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 1, G_MAXUINT);

  return arguments != NULL ? cli_edit (arguments, declare, NULL) : CLI_WRONG_CALL;
}

const CliCommand cli_declare_command = {
  .name = "declare",
  .arguments = N_ ("PROJECT [FLAG_NAME…]"),
  .summary = N_ ("Declare the flags that the entries of a pack lack"),
  .run = run_declare,
};

static CliStatus
make_size_table (ItemEdit *edit, char **arguments, gpointer folders)
{
  g_autoptr (GError) error = NULL;

  if (cli_botw_require (item_edit_get_base (edit)) == NULL)
    return CLI_FAULT;

  return botw_sale_make_size_table (edit, folders, &error) ? CLI_OK : cli_fail (error);
}

static CliStatus
run_size_table (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) folders = NULL;
  const GOptionEntry options[] = { CLI_GAME_OPTION (&folders), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);

  if (arguments == NULL || !cli_botw_require_game (self, folders))
    return CLI_WRONG_CALL;

  return cli_edit (arguments, make_size_table, folders);
}

const CliCommand cli_size_table_command = {
  .name = "size-table",
  .arguments = N_ ("MOD --game DIR"),
  .summary = N_ ("Give a mod a resource size table, made from the game’s"),
  .run = run_size_table,
};

static CliStatus
confirm (ItemEdit *edit, char **ids, gpointer data)
{
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (GError) error = NULL;

  if (cli_botw_require (project) == NULL)
    return CLI_FAULT;

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      const ItemRecord *record = cli_find (project, ids[i]);

      if (record == NULL)
        return CLI_FAULT;
      if (!botw_repair_confirm (edit, botw_record_get_hash (record), &error))
        return cli_fail (error);
    }

  return CLI_OK;
}

static CliStatus
run_confirm (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, G_MAXUINT);

  return arguments != NULL ? cli_edit (arguments, confirm, NULL) : CLI_WRONG_CALL;
}

const CliCommand cli_confirm_command = {
  .name = "confirm",
  .arguments = N_ ("PROJECT ID…"),
  .summary = N_ ("Accept entries that a repair could not decide, as they are"),
  .run = run_confirm,
};
