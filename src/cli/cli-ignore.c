/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-ignore"

#include "config.h"

#include "cli/cli.h"

#include "model/core/item-check.h"
#include "model/core/item-ignore.h"

#include <glib/gi18n.h>

static CliStatus
print_patterns (const char *path)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GPtrArray) patterns = NULL;
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return CLI_FAULT;

  patterns = item_ignore_list_patterns (project, &error);
  if (patterns == NULL)
    return cli_fail (error);

  for (guint i = 0; i < patterns->len; i++)
    {
      g_autofree char *line = item_ignore_pattern_to_string (patterns->pdata[i]);

      cli_print ("%s\n", line);
    }

  return CLI_OK;
}

/* @arguments are the pattern, which must cover a present finding that may be ignored. */
static CliStatus
ignore (ItemEdit *edit, char **arguments, gpointer data)
{
  const char *const *pattern = (const char *const *) arguments;
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (GPtrArray) findings = item_project_check (project, NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < findings->len; i++)
    {
      if (!item_ignore_pattern_covers (pattern, findings->pdata[i]))
        continue;

      g_clear_error (&error);
      if (item_ignore_check_possible (project, findings->pdata[i], &error))
        return item_edit_ignore (edit, pattern, &error) ? CLI_OK : cli_fail (error);
    }

  if (error == NULL)
    g_set_error_literal (
      &error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
      _ (
        "No current problem matches. “check --json” gives the rule, file, item and field of each."));

  return cli_fail (error);
}

static CliStatus
stop_ignoring (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) changed = NULL;

  if (!item_edit_stop_ignoring (edit, (const char *const *) arguments, &error))
    return cli_fail (error);

  changed = item_edit_list_changed (edit);
  if (changed[0] != NULL)
    return CLI_OK;

  cli_print_error ("itemsmith-cli: %s\n", _ ("The list of ignored problems has no such line"));

  return CLI_FAULT;
}

static CliStatus
run_ignore (const CliCommand *self, int argc, char **argv)
{
  gboolean stop = FALSE;
  const GOptionEntry options[] = {
    { "stop", 0, 0, G_OPTION_ARG_NONE, &stop, N_ ("Report these problems again") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 5);

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (arguments[1] == NULL && stop)
    return cli_wrong_call (self, "%s", _ ("An argument is missing"));
  if (arguments[1] == NULL)
    return print_patterns (arguments[0]);

  return cli_edit (arguments, stop ? stop_ignoring : ignore, NULL);
}

const CliCommand cli_ignore_command = {
  .name = "ignore",
  .arguments = N_ ("PROJECT [RULE [FILE [ID [FIELD]]]] [--stop]"),
  .summary = N_ ("Ignore problems in every check, or list those that are ignored"),
  .run = run_ignore,
};
