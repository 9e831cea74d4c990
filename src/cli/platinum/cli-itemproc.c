/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-itemproc"

#include "config.h"

#include <glib/gi18n.h>
#include "cli/cli.h"
#include "games/platinum/build/platinum-itemproc.h"

/* The tool that this stands in for uses getopt(), which also takes "-oDIR". */
static GStrv
detach_values (char **argv)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **word = argv; *word != NULL; word++)
    {
      if ((g_str_has_prefix (*word, "-o") || g_str_has_prefix (*word, "-M")) && (*word)[2] != '\0')
        {
          g_strv_builder_take (words, g_strndup (*word, 2));
          g_strv_builder_add (words, *word + 2);
        }
      else
        {
          g_strv_builder_add (words, *word);
        }
    }

  return g_strv_builder_end (words);
}

static CliStatus
run_itemproc (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *depfile = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the outputs here, not in the current folder"), N_ ("OUTDIR") },
    { "depfile", 'M', 0, G_OPTION_ARG_FILENAME, &depfile,
      N_ ("Write the dependencies here, not to item_data.d"), N_ ("DEPFILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) words = detach_values (argv);
  guint n_words = g_strv_length (words);
  /* Parsing drops entries from the array that it is given. */
  g_autofree char **parsed = g_memdup2 (words, (n_words + 1) * sizeof *words);
  g_auto (GStrv) arguments = cli_parse (self, (int) n_words, parsed, options, 2, 2);
  g_autoptr (GPtrArray) diagnostics = item_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  gboolean built;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  if (output == NULL)
    output = g_strdup (".");
  if (!item_check_outside_game (cli_get_game_folders (), output, &error))
    return cli_fail (error);
  if (depfile != NULL && !item_check_outside_game (cli_get_game_folders (), depfile, &error))
    return cli_fail (error);
  if (depfile == NULL)
    depfile = g_strdup ("item_data.d");

  built = platinum_itemproc_run (&(PlatinumItemproc){ arguments[0], arguments[1], output, depfile },
                                 diagnostics, &error);
  cli_report (diagnostics);

  if (!built)
    return cli_fail (error);

  return CLI_OK;
}

const CliCommand cli_itemproc_command = { "itemproc",
                                          N_ ("[-M DEPFILE] [-o OUTDIR] ENUMFILE BASEDIR"),
                                          N_ ("Replace itemproc in Platinum’s own build"),
                                          run_itemproc };
