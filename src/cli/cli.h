/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/item-edit.h"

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

/* Parses @options, which may be NULL, and handles --help. Returns the other arguments, or NULL
 * after saying what is wrong, as when there are not @minimum to @maximum of them. */
GStrv cli_parse (const CliCommand *command,
                 int argc,
                 char **argv,
                 const GOptionEntry *options,
                 guint minimum,
                 guint maximum);

/* These print to stderr and return the status to exit with. */
CliStatus cli_wrong_call (const CliCommand *command, const char *format, ...) G_GNUC_PRINTF (2, 3);
CliStatus cli_fail (const GError *error);

/* Opens a project, or says why not. */
ItemProject *cli_open (const char *path);

/* Saves @edit and prints its notes. */
CliStatus cli_save (ItemEdit *edit);

/* Writes UTF-8 to stdout as it is, whatever the locale. */
void cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A line for each ItemDiagnostic, on stderr. */
void cli_report (const GPtrArray *diagnostics);

G_END_DECLS
