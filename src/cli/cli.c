/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli"

#include "config.h"

#include "cli/cli.h"

#include "games/games.h"
#include "model/core/item-check.h"
#include "model/core/item-io.h"
#include "model/disk/item-save.h"

#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <stdlib.h>

/* An attempt fails only if another program's save has succeeded, so each of several programs that
 * save at once gets through in the end. */
#define MAX_SAVE_ATTEMPTS 100

/* From --game, which every command takes. */
static GStrv game_folders;

void
cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_vfprintf (stdout, format, arguments);
  va_end (arguments);
}

void
cli_print_error (const char *format, ...)
{
  va_list arguments;

  fflush (stdout);
  va_start (arguments, format);
  g_vfprintf (stderr, format, arguments);
  va_end (arguments);
}

void
cli_print_element (guint index, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (node, FALSE);

  cli_print ("%s\n%s", index == 0 ? "[" : ",", json);
}

void
cli_end_array (guint count)
{
  cli_print ("%s]\n", count == 0 ? "[" : "\n");
}

void
cli_print_changes (const GPtrArray *changes)
{
  g_return_if_fail (changes != NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = item_change_to_string (changes->pdata[i]);

      cli_print ("%s\n", line);
    }
}

void
cli_report (const GPtrArray *diagnostics)
{
  g_autofree char *text = item_diagnostics_to_string (diagnostics);

  cli_print_error ("%s", text);
}

CliStatus
cli_fail (const GError *error)
{
  g_return_val_if_fail (error != NULL, CLI_FAULT);

  cli_print_error ("itemsmith-cli: %s\n", error->message);

  return CLI_FAULT;
}

CliStatus
cli_wrong_call (const CliCommand *command, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  g_return_val_if_fail (command != NULL, CLI_FAULT);

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cli_print_error ("itemsmith-cli: %s\n", message);
  cli_print_error (_ ("Usage: itemsmith-cli %s %s\n"), command->name, _ (command->arguments));

  return CLI_WRONG_CALL;
}

static GOptionContext *
context_new (const CliCommand *command, const GOptionEntry *options)
{
  g_autofree char *program = g_strconcat ("itemsmith-cli ", command->name, NULL);
  const GOptionEntry shared[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &game_folders,
      N_ (
        "A folder of the game: base, update or DLC. It is never changed. Repeat the option for several."),
      N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  GOptionContext *context = g_option_context_new (_ (command->arguments));

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);

  return context;
}

GStrv
cli_parse (const CliCommand *command,
           int argc,
           char **argv,
           const GOptionEntry *options,
           guint minimum,
           guint maximum)
{
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  guint count;

  g_return_val_if_fail (command != NULL, NULL);

  context = context_new (command, options);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      cli_wrong_call (command, "%s", error->message);
      return NULL;
    }

  count = 0;
  for (int i = 1; i < argc; i++)
    if (!g_str_equal (argv[i], "--"))
      {
        g_strv_builder_add (builder, argv[i]);
        count++;
      }

  if (count >= minimum && count <= maximum)
    return g_strv_builder_end (builder);

  if (count < minimum)
    cli_wrong_call (command, "%s", _ ("An argument is missing"));
  else
    cli_wrong_call (command, "%s", _ ("There are too many arguments"));

  return NULL;
}

const char *const *
cli_get_game_folders (void)
{
  return (const char *const *) game_folders;
}

gboolean
cli_require_output (const CliCommand *command, const char *output)
{
  gboolean given = output != NULL && output[0] != '\0';

  if (!given)
    cli_wrong_call (command, "%s", _ ("Give the output with -o"));

  return given;
}

CliStatus
cli_write (const char *path, GBytes *contents)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (path != NULL, CLI_FAULT);

  if (!item_check_outside_game (cli_get_game_folders (), path, &error))
    return cli_fail (error);

  if (!item_replace_file (path, contents, &error))
    return cli_fail (error);

  return CLI_OK;
}

static gboolean
is_in_project (ItemProject *project, const char *path)
{
  g_autofree char *own = item_project_dup_path (project);
  g_autofree char *real_own = item_io_resolve (own, "");
  g_autofree char *real = item_io_resolve (path, "");
  g_autofree char *inside = g_strconcat (real_own, "/", NULL);

  /* The games keep nothing at the top of a project's folder. */
  return g_file_test (real, G_FILE_TEST_IS_REGULAR) &&
         (g_str_equal (real, real_own) ||
          (g_str_has_prefix (real, inside) && strchr (real + strlen (inside), '/') != NULL));
}

CliStatus
cli_export (ItemProject *project, const char *path, GBytes *contents)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), CLI_FAULT);

  if (!item_project_check_output (project, path, &error))
    return cli_fail (error);

  if (g_str_has_suffix (path, ".csv") || !is_in_project (project, path))
    return cli_write (path, contents);

  cli_print_error (_ ("itemsmith-cli: %s is a file of the project, and was not replaced\n"), path);

  return CLI_FAULT;
}

ItemProject *
cli_open (const char *path)
{
  /* The project is kept and not freed, since ending the process releases its memory faster. */
  static ItemProject *kept;
  g_autoptr (GError) error = NULL;
  ItemProject *project;

  g_return_val_if_fail (path != NULL, NULL);

  project = games_open (path, cli_get_game_folders (), NULL, &error);
  g_set_object (&kept, project);
  if (project == NULL)
    cli_fail (error);
  else if (item_project_get_open_notice (project) != NULL)
    cli_print_error ("itemsmith-cli: %s\n", item_project_get_open_notice (project));

  return project;
}

static void
print_unreadable (const ItemRecord *record)
{
  cli_print_error (_ ("itemsmith-cli: %s cannot be read until %s is fixed\n"), record->id,
                   record->path);
}

guint
cli_report_unreadable (ItemProject *project)
{
  const GPtrArray *records;
  guint count = 0;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), 0);

  records = item_project_get_records (project);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (record->broken)
        {
          print_unreadable (record);
          count++;
        }
    }

  return count;
}

static void
report_broken (ItemProject *project, const ItemRecord *record)
{
  g_autoptr (GPtrArray) findings = item_project_check_with_scan (project, NULL, NULL);
  g_autoptr (GPtrArray) causes = item_diagnostics_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      ItemDiagnostic *finding = findings->pdata[i];

      if (finding->severity == ITEM_SEVERITY_ERROR &&
          (g_strcmp0 (finding->id, record->id) == 0 ||
           g_strcmp0 (finding->path, record->path) == 0))
        g_ptr_array_add (causes, g_object_ref (finding));
    }

  cli_report (causes);
  print_unreadable (record);
}

const ItemRecord *
cli_find (ItemProject *project, const char *name)
{
  g_autoptr (GError) error = NULL;
  const ItemRecord *record;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  record = item_project_find (project, name, &error);
  if (record == NULL)
    cli_fail (error);
  else if (record->broken)
    report_broken (project, record);
  else
    return record;

  return NULL;
}

CliStatus
cli_edit (char **arguments, CliEditFunc func, gpointer data)
{
  for (guint attempt = 1;; attempt++)
    {
      g_autoptr (ItemProject) project = cli_open (arguments[0]);
      g_autoptr (ItemEdit) edit = project != NULL ? item_edit_new (project, NULL) : NULL;
      CliStatus status = edit != NULL ? func (edit, arguments + 1, data) : CLI_FAULT;
      g_autoptr (GError) error = NULL;

      if (status != CLI_OK)
        return status;

      if (item_edit_save (edit, &error))
        {
          cli_report (item_edit_get_notes (edit));
          return CLI_OK;
        }

      if (!g_error_matches (error, ITEM_ERROR, ITEM_ERROR_CHANGED) || attempt == MAX_SAVE_ATTEMPTS)
        return cli_fail (error);
    }
}
