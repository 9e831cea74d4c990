/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-upgrade"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

#include "games/solarus/upgrade/solarus-upgrade.h"
#include "model/core/item-check.h"

static CliStatus
upgrade (ItemProject *project, const char *path, const char *folder)
{
  g_auto (ItemBuildReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  guint n_items = item_project_get_records (project)->len;
  g_autofree char *notes = NULL;

  if (!SOLARUS_IS_INI_PROJECT (project))
    {
      g_set_error (&error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s has no Solarus ini items to upgrade"), path);
      return cli_fail (error);
    }

  if (!solarus_upgrade (SOLARUS_INI_PROJECT (project), folder, &report, NULL, &error))
    {
      cli_report (report.diagnostics);
      return cli_fail (error);
    }

  /* What is left to a person is part of the result. */
  notes = item_diagnostics_to_string (report.diagnostics);
  cli_print ("%s", notes);
  cli_print (ngettext ("Upgraded %u item into %s\n", "Upgraded %u items into %s\n", n_items),
             n_items, folder);

  return CLI_OK;
}

static CliStatus
run_upgrade (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *folder = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder,
      N_ ("The quest to add the items to, or a new folder"), N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments == NULL || !cli_require_output (self, folder))
    return CLI_WRONG_CALL;
  if (!item_check_outside_game (cli_get_game_folders (), folder, &error))
    return cli_fail (error);

  project = cli_open (arguments[0]);

  return project != NULL ? upgrade (project, arguments[0], folder) : CLI_FAULT;
}

const CliCommand cli_upgrade_command = { "upgrade", N_ ("QUEST -o DIR"),
                                         N_ ("Turn Solarus ini items into today’s item scripts"),
                                         run_upgrade };
