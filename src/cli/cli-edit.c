/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-edit"

#include "config.h"

#include "cli/cli.h"

#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

/* Appends what "FIELD=VALUE" says, in place of an earlier value for that field. */
static gboolean
parse_assignment (ItemProject *project,
                  const ItemRecord *record,
                  const char *text,
                  GArray *assignments,
                  GError **error)
{
  const char *sign = strchr (text, '=');
  g_autofree char *key = g_strndup (text, sign - text);
  ItemAssignment assignment = { record, item_project_find_field (project, key, error) };

  if (assignment.field == NULL)
    return FALSE;

  if (!item_value_from_argument (assignment.field, sign + 1, &assignment.value, error))
    {
      g_prefix_error (error, "%s: ", key);
      return FALSE;
    }

  for (guint i = assignments->len; i-- > 0;)
    if (g_array_index (assignments, ItemAssignment, i).field == assignment.field)
      g_array_remove_index (assignments, i);
  g_array_append_val (assignments, assignment);

  return TRUE;
}

static CliStatus
set_fields (ItemEdit *edit, char **arguments, gpointer data)
{
  ItemProject *project = item_edit_get_base (edit);
  const ItemRecord *record = cli_find (project, arguments[0]);
  g_autoptr (GArray) assignments = item_assignments_new ();
  g_autoptr (GError) error = NULL;

  if (record == NULL)
    return CLI_FAULT;

  for (guint i = 1; arguments[i] != NULL && error == NULL; i++)
    parse_assignment (project, record, arguments[i], assignments, &error);

  if (error != NULL || !item_edit_assign (edit, assignments, &error))
    {
      g_prefix_error (&error, "%s: ", record->id);
      return cli_fail (error);
    }

  g_set_str (data, item_edit_get_new_id (edit, record->id));

  return CLI_OK;
}

/* Edits as cli_edit() does, and prints the id that @func has put in its data, if any. */
static CliStatus
edit_and_name (char **arguments, CliEditFunc func)
{
  g_autofree char *id = NULL;
  CliStatus status = arguments != NULL ? cli_edit (arguments, func, &id) : CLI_WRONG_CALL;

  if (status == CLI_OK && id != NULL)
    cli_print ("%s\n", id);

  return status;
}

static CliStatus
run_set (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 3, G_MAXUINT);

  for (guint i = 2; arguments != NULL && arguments[i] != NULL; i++)
    if (strchr (arguments[i], '=') == NULL)
      return cli_wrong_call (self, _ ("“%s” is not of the form FIELD=VALUE"), arguments[i]);

  return edit_and_name (arguments, set_fields);
}

const CliCommand cli_set_command = { "set", N_ ("PROJECT ID FIELD=VALUE…"),
                                     N_ ("Set fields of an item; a value is JSON or a bare string"),
                                     run_set };

static CliStatus
add_item (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = item_edit_add (edit, arguments[0], arguments[1], &error);

  g_set_str (data, id);

  return id != NULL ? CLI_OK : cli_fail (error);
}

static CliStatus
run_add (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *like = NULL;
  const GOptionEntry options[] = {
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like, N_ ("Start as a copy of this item"), N_ ("ID") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 2, 2);

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return edit_and_name ((char *[]){ arguments[0], arguments[1], like, NULL }, add_item);
}

const CliCommand cli_add_command = { "add", N_ ("PROJECT ID [--like ID]"),
                                     N_ ("Add an item, and print its id"), run_add };

static CliStatus
remove_item (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!item_edit_remove (edit, arguments[0], &error))
    return cli_fail (error);

  return item_edit_note_leftover_uses (edit, NULL, &error) ? CLI_OK : cli_fail (error);
}

static CliStatus
run_remove (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, 2);

  return edit_and_name (arguments, remove_item);
}

const CliCommand cli_remove_command = { "remove", N_ ("PROJECT ID"),
                                        N_ ("Remove an item, keeping its script and art"),
                                        run_remove };

static CliStatus
rename_item (ItemEdit *edit, char **arguments, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *id = item_edit_rename (edit, arguments[0], arguments[1], NULL, &error);

  g_set_str (data, id);

  return id != NULL ? CLI_OK : cli_fail (error);
}

static CliStatus
run_rename (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 3, 3);

  return edit_and_name (arguments, rename_item);
}

const CliCommand cli_rename_command = { "rename", N_ ("PROJECT OLD NEW"),
                                        N_ ("Rename an item in every file that names it"),
                                        run_rename };
