/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-hold-effect"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-hold-effects.h"
#include "games/platinum/platinum-project.h"

static gboolean
require_platinum (ItemProject *project)
{
  if (!PLATINUM_IS_PROJECT (project))
    cli_print_error ("%s\n", _ ("Only a Pokémon Platinum checkout has hold effects"));

  return PLATINUM_IS_PROJECT (project);
}

static CliStatus
print_code (const char *path, const char *name)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GArray) lines = NULL;
  const ItemRecord *record;
  const char *effect;

  if (project == NULL || !require_platinum (project))
    return CLI_FAULT;

  record = cli_find (project, name);
  if (record == NULL)
    return CLI_FAULT;

  effect = item_record_get_string (record, PLATINUM_HOLD_EFFECT_KEY);
  if (effect == NULL)
    return CLI_OK;

  lines = platinum_hold_effect_list_code (project, effect);
  for (guint i = 0; i < lines->len; i++)
    {
      const PlatinumCodeLine *line = &g_array_index (lines, PlatinumCodeLine, i);

      cli_print ("%s:%u: %s\n", line->path, line->line, effect);
    }

  return CLI_OK;
}

static CliStatus
declare (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!require_platinum (item_edit_get_base (edit)))
    return CLI_FAULT;
  if (!platinum_hold_effect_declare (edit, arguments[0], arguments[1], &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, 3);

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (arguments[2] == NULL)
    return print_code (arguments[0], arguments[1]);

  return cli_edit (arguments, declare, NULL);
}

const CliCommand cli_hold_effect_command = {
  .name = "hold-effect",
  .arguments = N_ ("PROJECT ID [NEW_EFFECT]"),
  .summary = N_ ("List the code for an item’s hold effect, or declare a new one"),
  .run = run,
};
