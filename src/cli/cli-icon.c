/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-icon"

#include "config.h"

#include "cli/cli.h"

#include "formats/pngfile.h"

#include <glib/gi18n.h>

static GStrv
parse (const CliCommand *self, int argc, char **argv, int *variant)
{
  const GOptionEntry options[] = {
    { "variant", 0, 0, G_OPTION_ARG_INT, variant, N_("The item’s variant, from 1"), N_("N") },
      G_OPTION_ENTRY_NULL,
    };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 3, 3);

  if (arguments == NULL || *variant >= 1)
    return g_steal_pointer (&arguments);

  cli_wrong_call (self, "%s", _("Variants count from 1"));

  return NULL;
}

static CliStatus
import_icon (ItemEdit *edit, char **arguments, gpointer data)
{
  const int *variant = data;
  g_autoptr (GFile) file = g_file_new_for_path (arguments[1]);
  g_autoptr (GError) error = NULL;

  return item_edit_import_icon (edit, arguments[0], *variant, file, &error) ? CLI_OK
                                                                            : cli_fail (error);
}

static CliStatus
run_import (const CliCommand *self, int argc, char **argv)
{
  int variant = 1;
  g_auto (GStrv) arguments = parse (self, argc, argv, &variant);

  return arguments != NULL ? cli_edit (arguments, import_icon, &variant) : CLI_WRONG_CALL;
}

const CliCommand cli_icon_import_command = {
  "icon import", N_("PROJECT ID IMAGE [--variant N]"),
                     N_("Make an image the icon of an item"), run_import };

static CliStatus
run_export (const CliCommand *self, int argc, char **argv)
{
  int variant = 1;
  g_auto (GStrv) arguments = parse (self, argc, argv, &variant);
  g_autoptr (ItemProject) project = arguments != NULL ? cli_open (arguments[0]) : NULL;
  const ItemRecord *record = project != NULL ? cli_find (project, arguments[1]) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (Image) icon = NULL;
  g_autoptr (GBytes) png = NULL;

  if (record == NULL)
    return arguments != NULL ? CLI_FAULT : CLI_WRONG_CALL;

  icon = item_project_get_icon (project, record, variant, &error);
  if (icon == NULL)
    return cli_fail (error);

  png = pngfile_encode (icon);

  return cli_write (arguments[2], png);
}

const CliCommand cli_icon_export_command = {
  "icon export", N_("PROJECT ID OUT.png [--variant N]"),
                     N_("Write the icon of an item as the game shows it"), run_export };
