/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-add-use"

#include "config.h"

#include "cli/cli-assignments.h"

#include <glib/gi18n.h>
#include "model/core/item-place.h"
#include "model/core/item-scan.h"
#include "model/core/item-value.h"

/* Returns the ItemPlaces of the kind called @key, and sets @kind to that kind. */
static GPtrArray *
list_places (ItemProject *project, const char *key, const ItemPlaceKind **kind, GError **error)
{
  g_autoptr (ItemScan) scan = NULL;

  *kind = item_project_find_place_kind (project, key, error);
  if (*kind == NULL)
    return NULL;

  scan = item_project_scan (project, NULL, NULL, NULL);
  cli_report (scan->unsearched);

  return item_project_list_places (project, *kind, scan);
}

static const ItemOption *
find_option (const GArray *options, const char *key, GError **error)
{
  const ItemOption *option = item_options_find (options, key);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autofree char *message = NULL;

  if (option != NULL)
    return option;

  for (guint i = 0; i < options->len; i++)
    g_ptr_array_add (keys, (char *) g_array_index (options, ItemOption, i).field->key);

  message = g_strdup_printf (_ ("There is no field “%s”"), key);
  item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_FIELD, message, key, keys);

  return NULL;
}

/* A choice may be given by its label: "glaceon" for SPECIES_GLACEON. */
static const char *
resolve_choice (const ItemOption *option, const char *text)
{
  for (guint i = 0; option->choices != NULL && i < option->choices->len; i++)
    {
      const ItemChoice *choice = option->choices->pdata[i];

      if (g_ascii_strcasecmp (choice->label, text) == 0 &&
          item_choices_find (option->choices, text) == NULL)
        return choice->value;
    }

  return text;
}

/* Adds "FIELD=VALUE" to @answers, which are the options of @request. */
static gboolean
parse_answer (ItemProject *project,
              const ItemUseRequest *request,
              const char *text,
              GArray *answers,
              GError **error)
{
  g_autoptr (GArray) options = item_project_list_use_options (project, request);
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  const ItemOption *option = find_option (options, parts[0], error);
  g_autoptr (GVariant) value = NULL;

  if (option == NULL)
    return FALSE;

  if (!item_value_from_argument (option->field, resolve_choice (option, parts[1]), &value, error))
    {
      g_prefix_error (error, "%s: ", parts[0]);
      return FALSE;
    }

  item_assignments_set (answers, option->field, value);

  return TRUE;
}

/* @arguments are ID KIND WHERE [FIELD=VALUE…]. */
static CliStatus
add_use (ItemEdit *edit, char **arguments, gpointer data)
{
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (GArray) answers = item_assignments_new ();
  g_autoptr (GPtrArray) places = NULL;
  g_autoptr (GError) error = NULL;
  ItemUseRequest request = { .record = cli_find (project, arguments[0]), .options = answers };

  if (request.record == NULL)
    return CLI_FAULT;

  places = list_places (project, arguments[1], &request.kind, &error);
  if (places == NULL)
    return cli_fail (error);

  request.place = item_places_find (places, arguments[2], &error);
  if (request.place == NULL)
    return cli_fail (error);

  for (guint i = 3; arguments[i] != NULL; i++)
    if (!parse_answer (project, &request, arguments[i], answers, &error))
      return cli_fail (error);

  if (!item_edit_add_use (edit, &request, &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
print_places (const char *path, const char *key)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GPtrArray) places = NULL;
  g_autoptr (GError) error = NULL;
  const ItemPlaceKind *kind;

  if (project == NULL)
    return CLI_FAULT;

  places = list_places (project, key, &kind, &error);
  if (places == NULL)
    return cli_fail (error);

  for (guint i = 0; i < places->len; i++)
    {
      const ItemPlace *place = places->pdata[i];

      if (place->use != NULL)
        cli_print ("%s: %s: %s\n", place->id, place->title, place->use->id);
      else
        cli_print ("%s: %s\n", place->id, place->title);
    }

  return CLI_OK;
}

static CliStatus
run_add_use (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 4, G_MAXUINT);

  if (arguments == NULL || !cli_require_assignments (self, arguments + 4))
    return CLI_WRONG_CALL;

  return cli_edit (arguments, add_use, NULL);
}

const CliCommand cli_add_use_command = {
  .name = "add-use",
  .arguments = N_ ("PROJECT ID KIND WHERE [FIELD=VALUE…]"),
  .summary = N_ ("Put an item somewhere, such as in an item ball or a chest"),
  .run = run_add_use,
};

static CliStatus
run_places (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 2, 2);

  if (arguments == NULL)
    return CLI_WRONG_CALL;

  return print_places (arguments[0], arguments[1]);
}

const CliCommand cli_places_command = {
  .name = "places",
  .arguments = N_ ("PROJECT KIND"),
  .summary = N_ ("List the places of one kind that add-use takes, with what is there now"),
  .run = run_places,
};
