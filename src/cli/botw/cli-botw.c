/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-botw"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "formats/botw/byml-yaml.h"
#include "formats/botw/yaz0.h"
#include "games/botw/botw-locate.h"
#include "games/botw/checks/botw-repair.h"

CliForm
cli_botw_get_form (const char *path)
{
  static const struct
  {
    const char *extension;
    CliForm form;
  } forms[] = {
    { ".yml", CLI_FORM_YAML },     { ".yaml", CLI_FORM_YAML },
    { ".byml", CLI_FORM_PLAIN },   { ".sbyml", CLI_FORM_COMPRESSED },
    { ".mubin", CLI_FORM_PLAIN },  { ".smubin", CLI_FORM_COMPRESSED },
    { ".bgdata", CLI_FORM_PLAIN },
  };
  const char *extension = strrchr (path, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (forms); i++)
    if (g_ascii_strcasecmp (extension, forms[i].extension) == 0)
      return forms[i].form;

  return CLI_FORM_UNKNOWN;
}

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
cli_botw_require_game (const CliCommand *command, char **folders)
{
  if (folders == NULL)
    cli_wrong_call (command, "%s", _ ("Name the game’s folder with --game"));

  return folders != NULL;
}

gboolean
cli_botw_require_output (const CliCommand *command, const char *output)
{
  if (!cli_require_output (command, output))
    return FALSE;
  if (cli_botw_get_form (output) != CLI_FORM_UNKNOWN || g_file_test (output, G_FILE_TEST_EXISTS))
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
  cli_print_error (_ ("itemsmith-cli: This works only on Breath of the Wild’s shop data, which %s "
                      "is not\n"),
                   path);
  return NULL;
}

BotwShop *
cli_botw_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  BotwShop *shop = botw_repair_read_sound (path, &error);

  if (shop == NULL)
    cli_fail (error);

  return shop;
}

static CliStatus
write_into (ItemEdit *edit, char **arguments, gpointer shop)
{
  BotwProject *project = cli_botw_require (item_edit_get_base (edit));
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return CLI_FAULT;

  return botw_project_write_shop (project, edit, shop, &error) ? CLI_OK : cli_fail (error);
}

static CliStatus
write_file (const char *path, const BotwShop *shop)
{
  CliForm form = cli_botw_get_form (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) plain = botw_shop_encode (shop);
  g_autoptr (GBytes) contents = NULL;

  if (form == CLI_FORM_YAML)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Byml) byml = byml_decode (plain, &error);

      if (byml == NULL)
        return cli_fail (error);
      contents = byml_to_yaml (byml);
    }
  else
    contents = form == CLI_FORM_COMPRESSED ? yaz0_compress (plain, 0) : g_bytes_ref (plain);

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0777);

  return cli_write (path, contents);
}

CliStatus
cli_botw_write (const char *output, BotwShop *shop)
{
  gboolean is_folder = g_file_test (output, G_FILE_TEST_IS_DIR);
  g_autofree char *present = is_folder ? botw_locate_in_folder (output) : NULL;
  g_autofree char *path = g_strdup (output);
  char *arguments[] = { path, NULL };

  if (is_folder && present == NULL)
    {
      g_autofree char *inside = g_build_filename (output, BOTW_SHOP_FILE, NULL);

      return write_file (inside, shop);
    }

  if (is_folder || cli_botw_get_form (output) == CLI_FORM_UNKNOWN)
    return cli_edit (arguments, write_into, shop);

  return write_file (output, shop);
}
