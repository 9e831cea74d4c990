/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-show"

#include "config.h"

#include "cli/cli.h"

#include "model/core/item-check.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

static JsonNode *
node_new (GVariant *value)
{
  if (value != NULL)
    return json_gvariant_serialize (value);

  return json_node_new (JSON_NODE_NULL);
}

/* Nests by the dots in @key. A member of something that is null is left out. */
static void
set_nested (JsonObject *object, const char *key, GVariant *value)
{
  const char *dot = strchr (key, '.');
  g_autofree char *name = dot != NULL ? g_strndup (key, dot - key) : NULL;
  JsonNode *inner;

  if (dot == NULL)
    {
      json_object_set_member (object, key, node_new (value));
      return;
    }

  if (!json_object_has_member (object, name))
    json_object_set_object_member (object, name, json_object_new ());

  inner = json_object_get_member (object, name);
  if (JSON_NODE_HOLDS_OBJECT (inner))
    set_nested (json_node_get_object (inner), dot + 1, value);
}

static void
report_mistyped (const ItemRecord *record, const ItemField *field)
{
  g_autoptr (GPtrArray) findings = item_diagnostics_new ();
  g_autoptr (GError) cause = NULL;

  item_field_fail_type (field, &cause);
  item_diagnostics_add_for (findings, NULL, ITEM_SEVERITY_ERROR, record, field->key, "%s: %s",
                            field->key, cause->message);
  cli_report (findings);
}

/* Tells a null that stands for “not known” from one that stands for “none”. */
static void
report_unknown (const ItemRecord *record, const ItemField *field)
{
  const char *lock = item_record_get_lock (record, field->key);
  guint line = item_record_get_line (record, field->key);
  g_autoptr (GPtrArray) notes = NULL;
  g_autofree char *reason = NULL;

  if (lock == NULL || item_record_get (record, field) != NULL)
    return;

  notes = item_diagnostics_new ();
  reason = line > 0 ? g_strdup_printf (_ ("%s, line %u"), lock, line) : g_strdup (lock);
  item_diagnostic_set_item (item_diagnostics_add (notes, NULL, ITEM_SEVERITY_NOTE, record->path,
                                                  (TextPosition){ 0 }, "%s: %s", field->key,
                                                  reason),
                            record->id, field->key);
  cli_report (notes);
}

static void
print_record_json (guint index, const ItemRecord *record, const GPtrArray *fields)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "id", record->id);
  for (guint i = 0; i < fields->len && !record->broken; i++)
    {
      const ItemField *field = fields->pdata[i];
      gboolean is_mistyped = item_record_get_mistyped (record, field) != NULL;

      if (is_mistyped)
        report_mistyped (record, field);
      report_unknown (record, field);
      set_nested (object, field->key, is_mistyped ? NULL : item_record_get (record, field));
    }

  cli_print_element (index, object);
}

static void
print_record (const ItemRecord *record)
{
  g_autofree char *title =
    g_strdelimit (g_strdup (record->title != NULL ? record->title : ""), "\t\r\n", ' ');

  cli_print ("%s\t%s\n", record->id, title);
}

static CliStatus
run_list (const CliCommand *self, int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print every field, as JSON") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 1);
  g_autoptr (ItemProject) project = NULL;
  const GPtrArray *records;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);
  if (project == NULL)
    return CLI_FAULT;

  records = item_project_get_records (project);
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (json)
        print_record_json (i, record, item_project_get_fields (project));
      else
        print_record (record);
    }

  if (json)
    cli_end_array (records->len);
  cli_report_unreadable (project);

  return CLI_OK;
}

const CliCommand cli_list_command = { "list", N_ ("PROJECT [--json]"),
                                      N_ ("List the items in file order"), run_list };

/* Only the check knows whether a value may be absent. */
static gboolean
report_errors (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  g_autoptr (GPtrArray) findings = item_project_check_with_scan (project, NULL, NULL);
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      ItemDiagnostic *finding = findings->pdata[i];

      if (finding->severity == ITEM_SEVERITY_ERROR && g_strcmp0 (finding->id, record->id) == 0 &&
          g_strcmp0 (finding->key, field->key) == 0)
        g_ptr_array_add (errors, finding);
    }

  cli_report (errors);

  return errors->len > 0;
}

static CliStatus
run_get (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 3, 3);
  g_autoptr (ItemProject) project = NULL;
  const ItemRecord *record;
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *json = NULL;
  const ItemField *field;
  const ItemField *mistyped;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);
  if (project == NULL)
    return CLI_FAULT;

  record = cli_find (project, arguments[1]);
  if (record == NULL)
    return CLI_FAULT;

  field = item_project_find_field (project, arguments[2], &error);
  if (field == NULL)
    return cli_fail (error);

  mistyped = item_project_find_mistyped (project, record, field);
  if (mistyped != NULL)
    {
      report_mistyped (record, mistyped);
      return CLI_FAULT;
    }

  value = item_project_dup_value (project, record, field);
  if (value == NULL && report_errors (project, record, field))
    return CLI_FAULT;

  report_unknown (record, field);
  json = item_value_to_json (value);
  cli_print ("%s\n", json);

  return CLI_OK;
}

const CliCommand cli_get_command = { "get", N_ ("PROJECT ID FIELD"),
                                     N_ ("Print the value of a field as JSON"), run_get };

static void
print_use_json (guint index, const ItemUse *use)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *path = g_utf8_make_valid (use->path, -1);

  json_object_set_string_member (object, "item", use->id);
  json_object_set_string_member (object, "kind", use->kind->key);
  json_object_set_string_member (object, "file", path);
  json_object_set_int_member (object, "line", use->line);
  for (guint i = 0; use->details != NULL && i < use->details->len; i++)
    {
      const ItemUseDetail *detail = &g_array_index (use->details, ItemUseDetail, i);

      json_object_set_member (object, detail->key, node_new (detail->value));
    }

  cli_print_element (index, object);
}

static void
print_use (const ItemUse *use)
{
  if (use->summary != NULL && use->summary[0] != '\0')
    cli_print ("%s:%u: %s: %s: %s\n", use->path, use->line, use->id, use->kind->key, use->summary);
  else
    cli_print ("%s:%u: %s: %s\n", use->path, use->line, use->id, use->kind->key);
}

static CliStatus
print_uses (ItemProject *project, const char *name, gboolean json)
{
  g_autoptr (GError) error = NULL;
  const ItemRecord *record = name != NULL ? item_project_find (project, name, &error) : NULL;
  g_autoptr (ItemScan) scan = NULL;
  guint count = 0;

  if (error != NULL)
    return cli_fail (error);

  scan = item_project_scan (project, NULL, NULL, NULL);
  for (guint i = 0; i < scan->uses->len; i++)
    {
      const ItemUse *use = scan->uses->pdata[i];

      if (record != NULL && !g_str_equal (use->id, record->id))
        continue;

      if (json)
        print_use_json (count++, use);
      else
        print_use (use);
    }

  if (json)
    cli_end_array (count);

  cli_report (scan->unsearched);

  if (item_diagnostics_count (scan->unsearched, ITEM_SEVERITY_ERROR) > 0)
    return CLI_FAULT;

  return CLI_OK;
}

static CliStatus
run_uses (const CliCommand *self, int argc, char **argv)
{
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, 2);
  g_autoptr (ItemProject) project = NULL;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  project = cli_open (arguments[0]);
  if (project == NULL)
    return CLI_FAULT;

  return print_uses (project, arguments[1], json);
}

const CliCommand cli_uses_command = { "uses", N_ ("PROJECT [ID] [--json]"),
                                      N_ ("List where items are used"), run_uses };

static CliStatus
run_diff (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, 2);
  g_autoptr (ItemProject) before = NULL;
  g_autoptr (ItemProject) after = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GError) error = NULL;
  guint n_unreadable;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  before = cli_open (arguments[0]);
  if (before == NULL)
    return CLI_FAULT;

  after = cli_open (arguments[1]);
  if (after == NULL)
    return CLI_FAULT;

  if (!item_diff_check (before, after, &error))
    return cli_fail (error);

  changes = item_diff_with_extras (before, after);
  cli_print_changes (changes);
  n_unreadable = cli_report_unreadable (before);
  n_unreadable += cli_report_unreadable (after);

  return changes->len == 0 && n_unreadable == 0 ? CLI_OK : CLI_FAULT;
}

const CliCommand cli_diff_command = { "diff", N_ ("A B"),
                                      N_ ("Compare two projects of one game by item and field"),
                                      run_diff };
