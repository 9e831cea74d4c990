/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-regenerate"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/botw-locate.h"
#include "games/botw/checks/botw-repair.h"
#include "games/botw/mods/botw-regenerate.h"

static BotwGame *
open_game (const char *mod, GError **error)
{
  g_autofree char *root = mod != NULL ? g_canonicalize_filename (mod, NULL) : NULL;
  g_autoptr (ItemFiles) files = root != NULL ? item_files_new (root) : NULL;

  return botw_game_new (cli_get_game_folders (), files, error);
}

/* The mod folder that @output is, or NULL. */
static BotwProject *
open_output (const char *output)
{
  g_autofree char *file = botw_locate_in_folder (output);
  g_autoptr (ItemProject) project = file != NULL ? cli_open (output) : NULL;

  if (!BOTW_IS_PROJECT (project) || botw_project_get_mod_root (BOTW_PROJECT (project)) == NULL)
    return NULL;

  return BOTW_PROJECT (g_steal_pointer (&project));
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *mod = NULL;
  g_autofree char *base_path = NULL;
  g_autofree char *output = NULL;
  g_autofree char *platform = NULL;
  const GOptionEntry options[] = {
    { "mod", 0, 0, G_OPTION_ARG_FILENAME, &mod,
      N_ ("A mod whose actor packs and maps replace the game’s"), N_ ("DIR") },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base_path,
      N_ ("Existing shop data, whose entries are kept where no actor accounts for them"),
      N_ ("FILE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Where to write"), N_ ("OUT") },
    CLI_PLATFORM_OPTION (&platform),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 0, 0);
  g_autoptr (GPtrArray) notes = item_diagnostics_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) flag_names = NULL;
  g_autoptr (BotwProject) target = NULL;
  g_autoptr (BotwGame) game = NULL;
  g_autoptr (BotwShop) base = NULL;
  g_autoptr (BotwShop) shop = NULL;
  g_autoptr (GError) error = NULL;
  BinaryOrder order = BINARY_BIG_ENDIAN;

  if (arguments == NULL || !cli_botw_require_game (self) ||
      !cli_botw_require_output (self, output) || !cli_botw_parse_platform (self, platform, &order))
    return CLI_WRONG_CALL;
  if (base_path != NULL && (base = cli_botw_read (base_path)) == NULL)
    return CLI_FAULT;

  /* If the output is a mod, regenerate it in the same way as the window does. */
  target = open_output (output);
  if (target != NULL && mod == NULL)
    mod = g_strdup (output);
  if (target != NULL && base == NULL &&
      botw_repair_require_paired (botw_project_get_shop (target), NULL))
    base = botw_shop_copy (botw_project_get_shop (target));

  game = open_game (mod, &error);
  if (game == NULL)
    return cli_fail (error);

  shop = botw_regenerate (game, base, notes, builder, NULL, &error);
  if (shop == NULL)
    return cli_fail (error);

  cli_report (notes);
  flag_names = g_strv_builder_end (builder);

  return cli_botw_write (output, shop, platform != NULL ? &order : NULL,
                         (const char *const *) flag_names);
}

const CliCommand cli_regenerate_command = {
  .name = "regenerate",
  .arguments = N_ ("--game DIR [--mod DIR] [--base FILE] -o OUT"),
  .summary = N_ ("Make shop data from the game’s actors and maps"),
  .run = run,
};
