/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-convert"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "formats/botw/byml-yaml.h"
#include "formats/botw/yaz0.h"
#include "formats/botw/sarc.h"
#include "games/botw/entries/botw-shop.h"

static GBytes *
read_input (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *root = g_canonicalize_filename (folder, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (ItemFiles) files = item_files_new (root);

  return item_files_read (files, name, error);
}

/* @plain is BYML, or else taken for YAML unless the file's name says that it is binary. */
static Byml *
parse_input (const char *path, GBytes *plain, gboolean compressed, GError **error)
{
  TextPosition position = { 0 };
  CliForm form = cli_botw_get_form (path);
  Byml *byml;

  if (compressed || byml_has_magic (plain) || sarc_is_archive (plain))
    byml = byml_decode (plain, error);
  else
    byml = byml_from_yaml (plain, &position, error);

  if (byml == NULL && position.line > 0 && form != CLI_FORM_PLAIN && form != CLI_FORM_COMPRESSED)
    g_prefix_error (error, "%s:%u:%u: ", path, position.line, position.column);
  else if (byml == NULL && position.line > 0)
    g_prefix_error (error, _ ("%s is not BYML, nor can it be read as text: "), path);
  else if (byml == NULL)
    g_prefix_error (error, "%s: ", path);

  return byml;
}

/* @order is NULL to keep the input's. A file that needs no change keeps its bytes. */
static GBytes *
convert (const char *path, CliForm form, const BinaryOrder *order, GError **error)
{
  g_autoptr (GBytes) stored = read_input (path, error);
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (Byml) byml = NULL;

  if (stored == NULL)
    return NULL;

  plain = yaz0_unwrap (stored, error);
  if (plain == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return NULL;
    }

  byml = parse_input (path, plain, yaz0_is_compressed (stored), error);
  if (byml == NULL)
    return NULL;
  if (form == CLI_FORM_YAML)
    return byml_to_yaml (byml);

  if (!byml_has_magic (plain))
    botw_shop_lay_out (byml);

  if (!byml_has_magic (plain) || (order != NULL && *order != byml->order))
    {
      byml->order = order != NULL ? *order : byml->order;
      g_bytes_unref (plain);
      plain = byml_encode (byml);
    }

  if (form == CLI_FORM_PLAIN)
    return g_steal_pointer (&plain);

  return yaz0_is_compressed (stored) ? yaz0_rewrap (stored, plain) : yaz0_compress (plain, 0);
}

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
  if (cli_botw_get_form (paths[1]) == CLI_FORM_UNKNOWN)
    return cli_wrong_call (self, _ ("“%s” must end in .sbyml, .byml or .yml"), paths[1]);

  converted =
    convert (paths[0], cli_botw_get_form (paths[1]), platform != NULL ? &order : NULL, &error);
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
