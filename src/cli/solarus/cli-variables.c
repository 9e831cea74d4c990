/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-variables"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-variables.h"

static CliStatus
print_variables (ItemProject *project, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) uses = NULL;

  if (!SOLARUS_IS_PROJECT (project))
    g_set_error (&error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("%s is not a Solarus quest"), path);
  else
    uses = solarus_variables_list (SOLARUS_PROJECT (project), NULL, &error);

  if (uses == NULL)
    return cli_fail (error);

  for (guint i = 0; i < uses->len; i++)
    {
      const ItemUse *use = uses->pdata[i];

      cli_print ("%s\t%s\t%s:%u\t%s\n", use->id, use->kind->key, use->path, use->line,
                 use->summary);
    }

  return CLI_OK;
}

static CliStatus
run_variables (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 1, 1);
  g_autoptr (ItemProject) project = NULL;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);

  return project != NULL ? print_variables (project, arguments[0]) : CLI_FAULT;
}

const CliCommand cli_variables_command = {
  .name = "variables",
  .arguments = N_ ("QUEST"),
  .summary = N_ ("List a Solarus quest’s savegame variables and who uses them"),
  .run = run_variables,
};
