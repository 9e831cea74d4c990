/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/cli.h"
#include "games/botw/botw-project.h"
#include "games/botw/mods/botw-convert.h"
#include "games/botw/mods/botw-output.h"

G_BEGIN_DECLS

/* Helpers for the commands of Breath of the Wild. Each prints an error if it fails. */

#define CLI_PLATFORM_OPTION(variable)                                                              \
  {                                                                                                \
    "platform", 0, 0, G_OPTION_ARG_STRING, variable,                                               \
      N_ ("The console to write for: wiiu or switch"), N_ ("PLATFORM")                             \
  }

/* Leaves @order alone if @platform is NULL. */
gboolean
cli_botw_parse_platform (const CliCommand *command, const char *platform, BinaryOrder *order);

/* Whether --game was given. */
gboolean cli_botw_require_game (const CliCommand *command);

/* Whether @output can take shop data. */
gboolean cli_botw_require_output (const CliCommand *command, const char *output);

/* Casts @project, which may be NULL, to a BotwProject. Returns NULL if it is another game's. */
BotwProject *cli_botw_require (ItemProject *project);

/* Reads the shop data at @path. It fails unless the values are paired with their hashes. */
BotwShop *cli_botw_read (const char *path);

/* Writes a file in the form of its extension, or into a pack or a mod folder that exists.
 * @order is that of --platform, or NULL. For @flag_names, see botw_declare_added(). */
CliStatus cli_botw_write (const char *output,
                          const BotwShop *shop,
                          const BinaryOrder *order,
                          const char *const *flag_names);

G_END_DECLS
