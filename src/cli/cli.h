/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>
#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

typedef enum
{
  CLI_OK = 0,
  /* A fault in the data or the files. */
  CLI_FAULT = 1,
  CLI_WRONG_CALL = 2,
} CliStatus;

typedef struct _CliCommand CliCommand;

/* Mark arguments and summary with N_(). @argv[0] is the command's name. */
struct _CliCommand
{
  const char *name;
  const char *arguments;
  const char *summary;
  CliStatus (*run) (const CliCommand *self, int argc, char **argv);
};

/* Parses @options, which may be NULL, and handles --game and --help. Returns the other arguments,
 * or NULL after saying what is wrong, as when there are not @minimum to @maximum of them. */
GStrv cli_parse (const CliCommand *command,
                 int argc,
                 char **argv,
                 const GOptionEntry *options,
                 guint minimum,
                 guint maximum);

/* What --game has named, or NULL. */
const char *const *cli_get_game_folders (void);

/* These print to stderr and return the status to exit with. */
CliStatus cli_wrong_call (const CliCommand *command, const char *format, ...) G_GNUC_PRINTF (2, 3);
CliStatus cli_fail (const GError *error);

/* Whether -o was given. If not, it says so. */
gboolean cli_require_output (const CliCommand *command, const char *output);

/* Atomically replaces the file @path, or prints an error. */
CliStatus cli_write (const char *path, GBytes *contents);

/* Like cli_write(), but refuses a @path that is one of the project's own files. */
CliStatus cli_export (ItemProject *project, const char *path, GBytes *contents);

/* Opens a project over the game's folders, or prints an error. */
ItemProject *cli_open (const char *path);

/* Finds an item that can be read, or prints an error. */
const ItemRecord *cli_find (ItemProject *project, const char *name);

/* Names each item that cannot be read, and returns how many there are. */
guint cli_report_unreadable (ItemProject *project);

/* It prints its own error if it fails. @arguments are those after the project. */
typedef CliStatus (*CliEditFunc) (ItemEdit *edit, char **arguments, gpointer data);

/* Opens the project @arguments[0], has @func edit it, saves, and prints the edit's notes. If
 * another program saves one of the files in between, it starts again. */
CliStatus cli_edit (char **arguments, CliEditFunc func, gpointer data);

/* Write UTF-8 to stdout or stderr as it is, whatever the locale. */
void cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void cli_print_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints element @index of a JSON array on a line of its own, and ends an array of @count. */
void cli_print_element (guint index, JsonObject *object);
void cli_end_array (guint count);

/* A line for each ItemChange, on stdout. */
void cli_print_changes (const GPtrArray *changes);

/* A line for each ItemDiagnostic, on stderr. */
void cli_report (const GPtrArray *diagnostics);

#define CLI_COMMAND(name) extern const CliCommand name;
#include "cli/cli-command-list.h"
#undef CLI_COMMAND

G_END_DECLS
