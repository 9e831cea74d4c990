/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-build"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

#include "model/core/item-check.h"

static CliStatus
build (ItemProject *project, const char *folder)
{
  g_auto (ItemBuildReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  gboolean built = item_project_build (project, folder, &report, NULL, &error);

  cli_report (report.diagnostics);
  if (!built)
    return cli_fail (error);

  if (report.n_files == 0)
    cli_print ("%s\n", _ ("Nothing to build: the game reads this project as it is"));
  else
    cli_print (ngettext ("Built %u file in %s (%u changed)\n",
                         "Built %u files in %s (%u changed)\n", report.n_files),
               report.n_files, folder, report.n_written);

  return CLI_OK;
}

static CliStatus
run_build (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *folder = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The folder to write into"),
      N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);
  g_autoptr (ItemProject) project = NULL;

  if (arguments == NULL || !cli_require_output (self, folder))
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);

  return project != NULL ? build (project, folder) : CLI_FAULT;
}

const CliCommand cli_build_command = { "build", N_ ("PROJECT -o DIR"),
                                       N_ ("Generate the game’s files"), run_build };
