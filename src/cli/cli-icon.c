/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-icon"

#include "config.h"

#include "cli/cli.h"

#include "formats/image/pngfile.h"

#include <glib/gi18n.h>

/* Like cli_parse(), and checks the @variant that one of the @options sets. */
static GStrv
parse_arguments (
  const CliCommand *self, int argc, char **argv, const GOptionEntry *options, const int *variant)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 3, 3);

  if (arguments == NULL || *variant >= 1)
    return g_steal_pointer (&arguments);

  cli_wrong_call (self, "%s", _ ("Variants count from 1"));

  return NULL;
}

#define VARIANT_OPTION(variant)                                                                    \
  {                                                                                                \
    "variant", 0, 0, G_OPTION_ARG_INT, (variant), N_ ("The item’s variant, from 1"), N_ ("N")      \
  }

typedef struct
{
  int variant;
  gboolean clear_corner;
  gboolean replace_shared;
  char *palette;
  int right;
  int down;
} ImportOptions;

static CliStatus
import_icon (ItemEdit *edit, char **arguments, gpointer data)
{
  const ImportOptions *options = data;
  g_autoptr (GFile) file = g_file_new_for_path (arguments[1]);
  g_autoptr (GFile) palette =
    options->palette != NULL ? g_file_new_for_path (options->palette) : NULL;
  g_auto (ItemIconImport) import = { file, palette, options->variant };
  g_autoptr (GError) error = NULL;

  import.right = options->right;
  import.down = options->down;
  if (options->clear_corner)
    import.options |= ITEM_ICON_CLEAR_CORNER;
  if (options->replace_shared)
    import.options |= ITEM_ICON_REPLACE_SHARED;

  if (!item_edit_import_icon (edit, arguments[0], &import, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_import (const CliCommand *self, int argc, char **argv)
{
  ImportOptions chosen = { .variant = 1 };
  const GOptionEntry options[] = {
    VARIANT_OPTION (&chosen.variant),
    { "clear-corner", 0, 0, G_OPTION_ARG_NONE, &chosen.clear_corner,
      N_ ("In an image without transparency, take the top left color as the background") },
    { "replace-shared", 0, 0, G_OPTION_ARG_NONE, &chosen.replace_shared,
      N_ ("Change a sprite or palette that other items share") },
    { "palette", 0, 0, G_OPTION_ARG_FILENAME, &chosen.palette,
      N_ ("The NCLR file of an NCGR sprite, if it has another name"), N_ ("FILE") },
    { "right", 0, 0, G_OPTION_ARG_INT, &chosen.right,
      N_ ("Move a Platinum icon’s art to the right, or to the left if N is negative"), N_ ("N") },
    { "down", 0, 0, G_OPTION_ARG_INT, &chosen.down,
      N_ ("Move a Platinum icon’s art down, or up if N is negative"), N_ ("N") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = parse_arguments (self, argc, argv, options, &chosen.variant);
  CliStatus status = CLI_WRONG_CALL;

  if (arguments != NULL)
    status = cli_edit (arguments, import_icon, &chosen);

  g_free (chosen.palette);
  return status;
}

const CliCommand cli_icon_import_command = { "icon import", N_ ("PROJECT ID IMAGE [OPTION…]"),
                                             N_ ("Make an image the icon of an item"), run_import };

static CliStatus
run_export (const CliCommand *self, int argc, char **argv)
{
  int variant = 1;
  const GOptionEntry options[] = { VARIANT_OPTION (&variant), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) arguments = parse_arguments (self, argc, argv, options, &variant);
  g_autoptr (ItemProject) project = NULL;
  const ItemRecord *record;
  g_autoptr (GError) error = NULL;
  g_autoptr (Image) icon = NULL;
  g_autoptr (GBytes) png = NULL;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);
  if (project == NULL)
    return CLI_FAULT;

  record = cli_find (project, arguments[1]);
  if (record == NULL)
    return CLI_FAULT;

  icon = item_project_render_icon (project, record, variant, &error);
  if (icon == NULL)
    return cli_fail (error);

  png = pngfile_encode (icon);

  return cli_export (project, arguments[2], png);
}

const CliCommand cli_icon_export_command = { "icon export", N_ ("PROJECT ID OUT.png [--variant N]"),
                                             N_ ("Write the icon of an item as the game shows it"),
                                             run_export };
