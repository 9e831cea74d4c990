/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-check"

#include "config.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

#include "model/core/item-check.h"

static void
print_finding_json (guint index, const ItemDiagnostic *finding)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *path = g_utf8_make_valid (finding->path, -1);
  g_autofree char *message = g_utf8_make_valid (finding->message, -1);

  json_object_set_string_member (object, "file", path);
  json_object_set_int_member (object, "line", finding->position.line);
  json_object_set_int_member (object, "column", finding->position.column);
  json_object_set_string_member (object, "severity", item_severity_to_string (finding->severity));
  json_object_set_string_member (object, "rule",
                                 finding->rule != NULL ? finding->rule->name : NULL);
  json_object_set_string_member (object, "item", finding->id);
  json_object_set_string_member (object, "field", finding->key);
  json_object_set_string_member (object, "message", message);
  json_object_set_string_member (object, "fix", finding->fix_label);
  cli_print_element (index, object);
}

static CliStatus
check (const char *path, gboolean json)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GPtrArray) findings = project != NULL ? item_project_check (project, NULL) : NULL;

  if (findings == NULL)
    return CLI_FAULT;

  if (json)
    {
      for (guint i = 0; i < findings->len; i++)
        print_finding_json (i, findings->pdata[i]);
      cli_end_array (findings->len);
    }
  else
    {
      g_autofree char *text = item_diagnostics_to_string (findings);

      cli_print ("%s", text);
    }

  if (item_diagnostics_count (findings, ITEM_SEVERITY_ERROR) > 0)
    return CLI_FAULT;

  return CLI_OK;
}

/* @base is a project that is known to be good, or NULL. */
static CliStatus
fix (ItemEdit *edit, char **arguments, gpointer base)
{
  g_autoptr (GError) error = NULL;

  if (base != NULL && !item_edit_repair (edit, base, &error))
    return cli_fail (error);

  if (!item_edit_fix_all (edit, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_check (const CliCommand *self, int argc, char **argv)
{
  gboolean json = FALSE;
  gboolean fixing = FALSE;
  g_autofree char *base_path = NULL;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    { "fix", 0, 0, G_OPTION_ARG_NONE, &fixing,
      N_ ("First fix the errors that have only one possible fix") },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base_path,
      N_ ("A good copy of the data to repair against"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);
  g_autoptr (ItemProject) base = NULL;
  CliStatus status;

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (base_path != NULL && !fixing)
    return cli_wrong_call (self, "%s", _ ("--base goes with --fix"));
  if (base_path != NULL && (base = cli_open (base_path)) == NULL)
    return CLI_FAULT;

  status = fixing ? cli_edit (arguments, fix, base) : CLI_OK;

  return status == CLI_OK ? check (arguments[0], json) : status;
}

const CliCommand cli_check_command = { "check", N_ ("PROJECT [--json] [--fix [--base FILE]]"),
                                       N_ ("Report every error, warning and note"), run_check };
