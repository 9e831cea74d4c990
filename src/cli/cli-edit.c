/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-edit"

#include "config.h"

#include "cli/cli-assignments.h"

#include "model/core/item-check.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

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
    {
      g_autofree char *key = cli_assignment_dup_key (arguments[i]);
      const ItemField *field = item_project_find_field (project, key, &error);

      if (field != NULL && cli_assignment_read (arguments[i], field, assignments, &error))
        g_array_index (assignments, ItemAssignment, assignments->len - 1).record = record;
    }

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

  if (arguments != NULL && !cli_require_assignments (self, arguments + 2))
    return CLI_WRONG_CALL;

  return edit_and_name (arguments, set_fields);
}

const CliCommand cli_set_command = { "set", N_ ("PROJECT ID FIELD=VALUE…"),
                                     N_ ("Set fields of an item; a value is JSON or a bare string"),
                                     run_set };

/* A game offers to renumber other items in the last note of a removal, even of a refused one. */
static ItemDiagnostic *
steal_offer (ItemEdit *edit)
{
  GPtrArray *notes = item_edit_get_notes (edit);
  const ItemDiagnostic *last = notes->len > 0 ? notes->pdata[notes->len - 1] : NULL;

  if (last == NULL || last->fix == NULL)
    return NULL;

  return g_ptr_array_steal_index (notes, notes->len - 1);
}

static CliStatus
remove_item (ItemEdit *edit, char **arguments, gpointer data)
{
  const gboolean *renumber = data;
  g_autoptr (ItemDiagnostic) offer = NULL;
  g_autoptr (GError) error = NULL;

  item_edit_remove (edit, arguments[0], &error);
  offer = steal_offer (edit);
  if (offer != NULL && *renumber)
    {
      g_clear_error (&error);
      item_edit_fix (edit, offer, &error);
    }

  if (error != NULL)
    return cli_fail (error);

  if (!item_edit_note_leftover_uses (edit, NULL, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_remove (const CliCommand *self, int argc, char **argv)
{
  gboolean renumber = FALSE;
  const GOptionEntry options[] = {
    { "renumber", 0, 0, G_OPTION_ARG_NONE, &renumber,
      N_ ("Allow other items to get new numbers, which affects saved games") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 2, 2);

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return cli_edit (arguments, remove_item, &renumber);
}

const CliCommand cli_remove_command = { "remove", N_ ("PROJECT ID [--renumber]"),
                                        N_ ("Remove an item, keeping its script and art"),
                                        run_remove };

/* Applies the fixes of the notes at @place, a FILE:LINE, and drops those notes. */
static gboolean
accept_notes (ItemEdit *edit, const char *place, GError **error)
{
  GPtrArray *notes = item_edit_get_notes (edit);
  gboolean found = FALSE;

  for (guint i = notes->len; i > 0; i--)
    {
      ItemDiagnostic *note = notes->pdata[i - 1];
      g_autofree char *here = g_strdup_printf ("%s:%u", note->path, note->position.line);

      if (note->fix == NULL || !g_str_equal (here, place))
        continue;
      if (!item_edit_fix (edit, note, error))
        return FALSE;

      g_ptr_array_remove_index (notes, i - 1);
      found = TRUE;
    }

  if (!found)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("There is nothing for --also to rename at %s"), place);

  return found;
}

typedef struct
{
  GStrv also;
  /* The result. */
  char *id;
} Renaming;

static CliStatus
rename_item (ItemEdit *edit, char **arguments, gpointer data)
{
  Renaming *renaming = data;
  g_autoptr (GError) error = NULL;

  g_free (renaming->id);
  renaming->id = item_edit_rename (edit, arguments[0], arguments[1], NULL, &error);
  if (renaming->id == NULL)
    return cli_fail (error);

  for (guint i = 0; renaming->also != NULL && renaming->also[i] != NULL; i++)
    {
      if (!accept_notes (edit, renaming->also[i], &error))
        return cli_fail (error);
    }

  return CLI_OK;
}

static CliStatus
run_rename (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) also = NULL;
  const GOptionEntry options[] = {
    { "also", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &also,
      N_ ("Also rename on this line, which is otherwise only reported"), N_ ("FILE:LINE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 3, 3);
  Renaming renaming = { also };
  CliStatus status;

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  status = cli_edit (arguments, rename_item, &renaming);
  if (status == CLI_OK)
    cli_print ("%s\n", renaming.id);
  g_free (renaming.id);

  return status;
}

const CliCommand cli_rename_command = { "rename", N_ ("PROJECT OLD NEW [--also FILE:LINE]"),
                                        N_ ("Rename an item in every file that uses its id"),
                                        run_rename };
