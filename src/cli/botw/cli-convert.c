/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-convert"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *platform = NULL;
  const GOptionEntry options[] = {
    CLI_PLATFORM_OPTION (&platform),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = cli_parse (self, argc, argv, options, 2, 2);
  BinaryOrder order = BINARY_BIG_ENDIAN;
  g_autoptr (GBytes) converted = NULL;
  g_autoptr (GError) error = NULL;

  if (paths == NULL || !cli_botw_parse_platform (self, platform, &order))
    return CLI_WRONG_CALL;
  if (botw_form_for_path (paths[1]) == BOTW_FORM_UNKNOWN)
    return cli_wrong_call (self, _ ("“%s” must end in .sbyml, .byml or .yml"), paths[1]);

  if (!botw_check_output (cli_get_game_folders (), paths[1], &error))
    return cli_fail (error);

  converted = botw_convert_file (paths[0], paths[1], platform != NULL ? &order : NULL, &error);
  if (converted == NULL)
    return cli_fail (error);

  return cli_write (paths[1], converted);
}

const CliCommand cli_convert_command = {
  .name = "convert",
  .arguments = N_ ("IN OUT [--platform wiiu|switch]"),
  .summary = N_ ("Convert between .sbyml, .byml and .yml"),
  .run = run,
};
