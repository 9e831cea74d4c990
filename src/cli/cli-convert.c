/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-convert"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

#include "formats/byml-yaml.h"
#include "formats/yaz0.h"
#include "formats/sarc.h"
#include "games/botw/botw-shop.h"

typedef enum
{
  FORM_UNKNOWN,
  FORM_YAML,
  FORM_PLAIN,
  FORM_COMPRESSED,
} Form;

static Form
form_of (const char *path)
{
  static const struct
  {
    const char *extension;
    Form form;
  } forms[] = {
    { ".yml", FORM_YAML },         { ".yaml", FORM_YAML },   { ".byml", FORM_PLAIN },
    { ".sbyml", FORM_COMPRESSED }, { ".mubin", FORM_PLAIN }, { ".smubin", FORM_COMPRESSED },
    { ".bgdata", FORM_PLAIN },
  };
  const char *extension = strrchr (path, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (forms); i++)
    if (g_ascii_strcasecmp (extension, forms[i].extension) == 0)
      return forms[i].form;

  return FORM_UNKNOWN;
}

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
  Form form = form_of (path);
  Byml *byml;

  if (compressed || byml_has_magic (plain) || sarc_is_archive (plain))
    byml = byml_decode (plain, error);
  else
    byml = byml_from_yaml (plain, &position, error);

  if (byml == NULL && position.line > 0 && form != FORM_PLAIN && form != FORM_COMPRESSED)
    g_prefix_error (error, "%s:%u:%u: ", path, position.line, position.column);
  else if (byml == NULL && position.line > 0)
    g_prefix_error (error, _("%s is not BYML, nor can it be read as text: "), path);
  else if (byml == NULL)
    g_prefix_error (error, "%s: ", path);

  return byml;
}

/* @order is NULL to keep the input's. A file that needs no change keeps its bytes. */
static GBytes *
convert (const char *path, Form form, const BinaryOrder *order, GError **error)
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
  if (form == FORM_YAML)
    return byml_to_yaml (byml);

  if (!byml_has_magic (plain))
    botw_shop_lay_out (byml);

  if (!byml_has_magic (plain) || (order != NULL && *order != byml->order))
    {
      byml->order = order != NULL ? *order : byml->order;
      g_bytes_unref (plain);
      plain = byml_encode (byml);
    }

  if (form == FORM_PLAIN)
    return g_steal_pointer (&plain);

  return yaz0_is_compressed (stored) ? yaz0_rewrap (stored, plain) : yaz0_compress (plain, 0);
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *platform = NULL;
  const GOptionEntry options[] = {
    { "platform", 0, 0, G_OPTION_ARG_STRING, &platform,
      N_("The byte order to write: wiiu or switch"), N_("PLATFORM") }, G_OPTION_ENTRY_NULL,
    };
  g_auto (GStrv) paths = cli_parse (self, argc, argv, options, 2, 2);
  BinaryOrder order =
    g_strcmp0 (platform, "switch") == 0 ? BINARY_LITTLE_ENDIAN : BINARY_BIG_ENDIAN;
  g_autoptr (GBytes) converted = NULL;
  g_autoptr (GError) error = NULL;

  if (paths == NULL)
    return CLI_WRONG_CALL;
  if (platform != NULL && order == BINARY_BIG_ENDIAN && !g_str_equal (platform, "wiiu"))
    return cli_wrong_call (self, _("The platform must be wiiu or switch, not “%s”"), platform);
  if (form_of (paths[1]) == FORM_UNKNOWN)
    return cli_wrong_call (self, _("“%s” must end in .sbyml, .byml or .yml"), paths[1]);

  converted = convert (paths[0], form_of (paths[1]), platform != NULL ? &order : NULL, &error);
  if (converted == NULL)
    return cli_fail (error);

  return cli_write (paths[1], converted);
}

const CliCommand cli_convert_command = {
  .name = "convert",
  .arguments = N_("IN OUT [--platform wiiu|switch]"),
                   .summary = N_("Convert between .sbyml, .byml and .yml"), .run = run,
                   };
