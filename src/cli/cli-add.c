/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-add"

#include "config.h"

#include "cli/cli-assignments.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *like;
  gboolean renumber;
  /* The result. */
  char *id;
} Addition;

/* Reads @texts into @answers, which are the request's options. One answer can make the game offer
 * another option, so this repeats until none of the remaining texts is an option. */
static gboolean
read_answers (ItemProject *project,
              const ItemAddRequest *request,
              char **texts,
              GArray *answers,
              GError **error)
{
  g_autoptr (GPtrArray) unread =
    g_ptr_array_new_from_null_terminated_array ((gpointer *) texts, NULL, NULL, NULL);

  for (guint i = 0; i < unread->len;)
    {
      g_autofree char *key = cli_assignment_dup_key (unread->pdata[i]);
      g_autoptr (GArray) options = item_project_list_add_options (project, request);
      const ItemOption *option = item_options_find (options, key);

      if (option == NULL)
        i++;
      else if (cli_assignment_read (g_ptr_array_steal_index (unread, i), option->field, answers,
                                    error))
        i = 0;
      else
        return FALSE;
    }

  for (guint i = 0; i < unread->len; i++)
    {
      g_autofree char *key = cli_assignment_dup_key (unread->pdata[i]);
      const ItemField *field = item_project_find_field (project, key, error);

      if (field == NULL || !cli_assignment_read (unread->pdata[i], field, answers, error))
        return FALSE;
    }

  return TRUE;
}

static CliStatus
add_item (ItemEdit *edit, char **arguments, gpointer data)
{
  static const ItemField renumber_field = { .key = "renumber", .type = ITEM_FIELD_BOOLEAN };
  Addition *addition = data;
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (GArray) answers = item_assignments_new ();
  g_autoptr (GError) error = NULL;
  ItemAddRequest request = { .name = arguments[0], .options = answers };

  if (addition->like != NULL)
    {
      request.like = item_project_find (project, addition->like, &error);
      if (request.like == NULL)
        return cli_fail (error);
    }

  if (addition->renumber)
    item_assignments_set (answers, &renumber_field, g_variant_new_boolean (TRUE));
  if (!read_answers (project, &request, arguments + 1, answers, &error))
    return cli_fail (error);

  g_free (addition->id);
  addition->id = item_edit_add_full (edit, &request, &error);

  if (addition->id == NULL)
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_add (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *like = NULL;
  Addition addition = { 0 };
  const GOptionEntry options[] = {
    { "like", 0, 0, G_OPTION_ARG_FILENAME, &like, N_ ("Start as a copy of this item"), N_ ("ID") },
    { "renumber", 0, 0, G_OPTION_ARG_NONE, &addition.renumber,
      N_ ("Allow other items to get new numbers, which affects saved games") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 2, G_MAXUINT);
  CliStatus status;

  if (arguments == NULL || !cli_require_assignments (self, arguments + 2))
    return CLI_WRONG_CALL;

  addition.like = like;
  status = cli_edit (arguments, add_item, &addition);
  if (status == CLI_OK)
    cli_print ("%s\n", addition.id);
  g_free (addition.id);

  return status;
}

const CliCommand cli_add_command = {
  .name = "add",
  .arguments = N_ ("PROJECT ID [--like ID] [FIELD=VALUE…] [--renumber]"),
  .summary = N_ ("Add an item, and print its id"),
  .run = run_add,
};
