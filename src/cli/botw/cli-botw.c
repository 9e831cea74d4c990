/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-botw"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/botw-locate.h"
#include "games/botw/checks/botw-repair.h"
#include "games/botw/mods/botw-accept.h"

gboolean
cli_botw_parse_platform (const CliCommand *command, const char *platform, BinaryOrder *order)
{
  if (platform == NULL)
    return TRUE;

  if (!g_str_equal (platform, "wiiu") && !g_str_equal (platform, "switch"))
    {
      cli_wrong_call (command, _ ("The platform must be wiiu or switch, not “%s”"), platform);
      return FALSE;
    }

  *order = g_str_equal (platform, "wiiu") ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN;

  return TRUE;
}

gboolean
cli_botw_require_game (const CliCommand *command)
{
  const char *const *folders = cli_get_game_folders ();

  if (folders == NULL)
    cli_wrong_call (command, "%s", _ ("Give the game’s folder with --game"));

  return folders != NULL;
}

gboolean
cli_botw_require_output (const CliCommand *command, const char *output)
{
  if (!cli_require_output (command, output))
    return FALSE;
  if (botw_form_for_path (output) != BOTW_FORM_UNKNOWN || g_file_test (output, G_FILE_TEST_EXISTS))
    return TRUE;

  cli_wrong_call (
    command, _ ("“%s” must end in .sbyml, .byml or .yml, or be a pack or a folder that exists"),
    output);
  return FALSE;
}

BotwProject *
cli_botw_require (ItemProject *project)
{
  g_autofree char *path = NULL;

  if (project == NULL || BOTW_IS_PROJECT (project))
    return (BotwProject *) project;

  path = item_project_dup_path (project);
  cli_print_error (
    _ ("itemsmith-cli: %s is not a Breath of the Wild project, which this command needs\n"), path);
  return NULL;
}

BotwShop *
cli_botw_read (const char *path)
{
  g_autoptr (ItemProject) opened = NULL;
  BotwProject *project;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (path != NULL, NULL);

  opened = cli_open (path);
  project = cli_botw_require (opened);
  if (project == NULL)
    return NULL;

  if (!botw_project_require_shop_data (project, &error) ||
      !botw_repair_require_paired (botw_project_get_shop (project), &error))
    {
      g_prefix_error (&error, "%s: ", path);
      cli_fail (error);
      return NULL;
    }

  return botw_shop_copy (botw_project_get_shop (project));
}

typedef struct
{
  const BotwShop *shop;
  const BinaryOrder *order;
  const char *const *flag_names;
} Output;

static CliStatus
write_into (ItemEdit *edit, char **arguments, gpointer data)
{
  const Output *output = data;
  BotwProject *project = cli_botw_require (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return CLI_FAULT;

  if (output->order != NULL && *output->order != botw_project_get_shop (project)->order)
    {
      cli_print_error (
        _ (
          "itemsmith-cli: %s is for the other console, and --platform cannot convert it. Leave --platform out, or choose another output.\n"),
        botw_project_get_file (project));
      return CLI_FAULT;
    }

  if (!botw_project_write_shop (project, edit, output->shop, &error))
    return cli_fail (error);

  if (!botw_declare_added (edit, output->flag_names, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
write_file (const char *path, const BotwShop *shop, const BinaryOrder *order)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = botw_convert_shop (shop, path, order, &error);

  if (contents == NULL)
    return cli_fail (error);

  /* The error is ignored, since the write then fails and reports it. */
  g_mkdir_with_parents (folder, 0777);

  return cli_write (path, contents);
}

CliStatus
cli_botw_write (const char *output,
                const BotwShop *shop,
                const BinaryOrder *order,
                const char *const *flag_names)
{
  gboolean is_folder = g_file_test (output, G_FILE_TEST_IS_DIR);
  g_autofree char *present = is_folder ? botw_locate_in_folder (output) : NULL;
  g_autofree char *path = g_strdup (output);
  char *arguments[] = { path, NULL };
  g_autoptr (GError) error = NULL;

  if (!botw_check_output (cli_get_game_folders (), output, &error))
    return cli_fail (error);

  if (is_folder && present == NULL)
    {
      g_autofree char *inside = g_build_filename (output, BOTW_SHOP_FILE, NULL);

      return write_file (inside, shop, order);
    }

  if (is_folder || botw_form_for_path (output) == BOTW_FORM_UNKNOWN)
    return cli_edit (arguments, write_into, &(Output){ shop, order, flag_names });

  return write_file (output, shop, order);
}
