/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-teach"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/platinum-project.h"

static CliStatus
teach (ItemEdit *edit, char **arguments, gpointer data)
{
  const PlatinumTeachFlags *flags = data;
  g_autoptr (GError) error = NULL;

  if (!PLATINUM_IS_PROJECT (item_edit_get_base (edit)))
    {
      cli_print_error ("%s\n", _ ("Only a Pokémon Platinum checkout has TMs and HMs"));
      return CLI_FAULT;
    }

  if (!platinum_machine_teach (edit, arguments[0], arguments[1], *flags, &error))
    return cli_fail (error);
  if (!platinum_machine_note_learners (edit, arguments[0], &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  gboolean keep_palette = FALSE;
  gboolean keep_description = FALSE;
  const GOptionEntry options[] = {
    { "keep-palette", 0, 0, G_OPTION_ARG_NONE, &keep_palette,
      N_ ("Keep the icon’s palette, whatever the move’s type") },
    { "keep-description", 0, 0, G_OPTION_ARG_NONE, &keep_description,
      N_ ("Keep the item’s description, rather than use the move’s") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 3, 3);
  PlatinumTeachFlags flags = PLATINUM_TEACH_ALL;

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (keep_palette)
    flags &= ~PLATINUM_TEACH_PALETTE;
  if (keep_description)
    flags &= ~PLATINUM_TEACH_DESCRIPTION;

  return cli_edit (arguments, teach, &flags);
}

const CliCommand cli_teach_command = {
  .name = "teach",
  .arguments = N_ ("PROJECT ID MOVE"),
  .summary = N_ ("Give a TM another move, with its palette and description"),
  .run = run,
};
