/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "main"

#include "config.h"

#include "cli/cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "model/core/item-installation.h"

static const CliCommand *const commands[] = {
#define CLI_COMMAND(name) &(name),
#include "cli/cli-command-list.h"
#undef CLI_COMMAND
};

/* The commands whose names start with @prefix. */
static char *
usage_new (const char *prefix)
{
  GString *usage = g_string_new (_ ("Usage: itemsmith-cli COMMAND [ARGUMENT…]"));

  g_string_append (usage, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_has_prefix (commands[i]->name, prefix))
      g_string_append_printf (usage, "  %s %s\n      %s\n", commands[i]->name,
                              _ (commands[i]->arguments), _ (commands[i]->summary));

  g_string_append_printf (usage, "\n%s\n",
                          _ ("Each command takes --help. --version prints the version."));

  return g_string_free (usage, FALSE);
}

static CliStatus
show_usage (const char *prefix, gboolean asked)
{
  g_autofree char *usage = usage_new (prefix);

  if (asked)
    cli_print ("%s", usage);
  else
    cli_print_error ("%s", usage);

  return asked ? CLI_OK : CLI_WRONG_CALL;
}

static gboolean
asks_for_help (const char *argument)
{
  return argument != NULL &&
         g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argument);
}

static CliStatus
refuse_command (const char *name)
{
  const char *names[G_N_ELEMENTS (commands)];
  const char *closest;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i]->name;

  closest = text_closest (name, names, G_N_ELEMENTS (names));
  if (closest != NULL)
    cli_print_error (_ ("itemsmith-cli: there is no command “%s”; did you mean %s?\n"), name,
                     closest);
  else
    cli_print_error (_ ("itemsmith-cli: there is no command “%s”; --help lists them\n"), name);

  return CLI_WRONG_CALL;
}

static CliStatus
run (int argc, char **argv)
{
  g_autofree char *group = NULL;
  gboolean is_group = FALSE;

  if (argc < 2 || asks_for_help (argv[1]))
    return show_usage ("", argc >= 2);

  if (g_str_equal (argv[1], "--version"))
    {
      cli_print ("itemsmith-cli %s\n", PACKAGE_VERSION);
      return CLI_OK;
    }

  /* A name may have two words, as "icon import" has. */
  group = g_strconcat (argv[1], " ", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const CliCommand *command = commands[i];

      if (g_str_equal (command->name, argv[1]))
        return command->run (command, argc - 1, argv + 1);

      if (!g_str_has_prefix (command->name, group))
        continue;

      if (g_strcmp0 (command->name + strlen (group), argv[2]) == 0)
        return command->run (command, argc - 2, argv + 2);
      is_group = TRUE;
    }

  if (is_group)
    return show_usage (group, asks_for_help (argv[2]));

  return refuse_command (argv[1]);
}

int
main (int argc, char **argv)
{
  CliStatus status;

  /* Numbers and order are the same in every locale, and what programs read is never translated. */
  setlocale (LC_CTYPE, "");
  if (!g_strv_contains ((const char *const *) argv, "--json"))
    setlocale (LC_MESSAGES, "");
  item_installation_bind_translations ();

  status = run (argc, argv);
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      cli_print_error (_ ("itemsmith-cli: the output could not be written: %s\n"),
                       g_strerror (errno));
      return CLI_FAULT;
    }

  return status;
}
