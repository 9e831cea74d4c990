/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-mod"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-declare.h"
#include "games/botw/checks/botw-repair.h"
#include "games/botw/mods/botw-new.h"
#include "games/botw/mods/botw-package.h"
#include "games/botw/mods/botw-sizes-check.h"
#include "model/core/item-check.h"

static CliStatus
run_new (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 1, 1);
  g_autoptr (GError) error = NULL;
  BotwPlatform platform;

  if (arguments == NULL || !cli_botw_require_game (self))
    return CLI_WRONG_CALL;

  platform = botw_find_game_platform (cli_get_game_folders (), &error);
  if (platform == BOTW_PLATFORM_UNKNOWN)
    return cli_fail (error);

  if (!botw_new_mod (arguments[0], platform, cli_get_game_folders (), &error))
    return cli_fail (error);

  return CLI_OK;
}

const CliCommand cli_new_command = {
  .name = "new",
  .arguments = N_ ("DIR --game DIR"),
  .summary = N_ ("Start a mod of Breath of the Wild"),
  .run = run_new,
};

static CliStatus
package (const char *path, const char *output)
{
  g_autoptr (ItemProject) opened = cli_open (path);
  BotwProject *project = cli_botw_require (opened);
  g_auto (ItemBuildReport) report = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean packaged;

  if (project == NULL)
    return CLI_FAULT;

  packaged = botw_package (project, output, &report, NULL, &error);
  cli_report (report.diagnostics);
  if (!packaged)
    return cli_fail (error);

  cli_print (ngettext ("Packaged %u file in %s\n", "Packaged %u files in %s\n", report.n_files),
             report.n_files, output);

  return CLI_OK;
}

static CliStatus
run_package (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write"), N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);

  if (arguments == NULL || !cli_require_output (self, output))
    return CLI_WRONG_CALL;

  return package (arguments[0], output);
}

const CliCommand cli_package_command = {
  .name = "package",
  .arguments = N_ ("MOD -o DIR [--game DIR]"),
  .summary = N_ ("Write a mod as players install it, for Cemu or for Atmosphère"),
  .run = run_package,
};

/* @names supplies the names of flags for which the shop data has only hashes. */
static CliStatus
declare (ItemEdit *edit, char **names, gpointer data)
{
  BotwProject *project = cli_botw_require (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return CLI_FAULT;

  for (gsize i = 0; names[i] != NULL; i++)
    botw_project_learn_name (project, names[i]);

  if (!botw_declare_all (edit, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_declare (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 1, G_MAXUINT);

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return cli_edit (arguments, declare, NULL);
}

const CliCommand cli_declare_command = {
  .name = "declare",
  .arguments = N_ ("PROJECT [FLAG_NAME…]"),
  .summary = N_ ("Declare the flags that the entries of a pack lack"),
  .run = run_declare,
};

static CliStatus
make_size_table (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (cli_botw_require (item_edit_get_base (edit)) == NULL)
    return CLI_FAULT;

  if (!botw_sizes_update (edit, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_size_table (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 1, 1);

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return cli_edit (arguments, make_size_table, NULL);
}

const CliCommand cli_size_table_command = {
  .name = "size-table",
  .arguments = N_ ("MOD --game DIR"),
  .summary = N_ ("Create or update a mod’s resource size table, as every save does"),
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

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return cli_edit (arguments, confirm, NULL);
}

const CliCommand cli_confirm_command = {
  .name = "confirm",
  .arguments = N_ ("PROJECT ID…"),
  .summary = N_ ("Confirm the hashes of entries that a repair could not match"),
  .run = run_confirm,
};
