/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-sheet"

#include "config.h"

#include "cli/cli.h"

#include "model/exchange/item-sheet-shops.h"
#include "model/exchange/item-sheet.h"

#include <glib/gi18n.h>

static CliStatus
run_export (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  gboolean shops = FALSE;
  const GOptionEntry options[] = {
    { "shops", 0, 0, G_OPTION_ARG_NONE, &shops,
      N_ ("Write the rows of the shops in place of the items") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
      N_ ("TABLE.csv") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GError) error = NULL;

  if (arguments == NULL || !cli_require_output (self, output))
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);
  if (project == NULL)
    return CLI_FAULT;

  cli_report_unreadable (project);
  if (shops)
    table = item_sheet_export_shops (project, NULL, &error);
  else
    table = item_sheet_export (project);
  if (table == NULL)
    return cli_fail (error);

  return cli_export (project, output, table);
}

const CliCommand cli_export_command = { "export", N_ ("PROJECT -o TABLE.csv [--shops]"),
                                        N_ ("Write every item and field as a table"), run_export };

static CliStatus
import_sheet (ItemEdit *edit, char **arguments, gpointer data)
{
  GPtrArray **changes = data;
  g_autoptr (GError) error = NULL;

  if (!item_edit_import_sheet_file (edit, arguments[0], &error))
    return cli_fail (error);
  if (item_edit_get_project (edit, &error) == NULL)
    return cli_fail (error);

  g_clear_pointer (changes, g_ptr_array_unref);
  *changes = item_edit_diff (edit);

  return CLI_OK;
}

static CliStatus
run_import (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, 2);
  g_autoptr (GPtrArray) changes = NULL;
  CliStatus status =
    arguments != NULL ? cli_edit (arguments, import_sheet, &changes) : CLI_WRONG_CALL;

  if (status == CLI_OK)
    cli_print_changes (changes);

  return status;
}

const CliCommand cli_import_command = { "import", N_ ("PROJECT TABLE.csv"),
                                        N_ ("Import the cells of a table, and print what changes"),
                                        run_import };
