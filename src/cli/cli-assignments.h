/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/cli.h"

G_BEGIN_DECLS

/* Arguments of the form FIELD=VALUE. */

/* Whether all of @texts have that form. If not, it prints that the call is wrong. */
gboolean cli_require_assignments (const CliCommand *command, char *const *texts);

/* The FIELD of @text. */
char *cli_assignment_dup_key (const char *text);

/* Reads the value in @text as one for @field, and puts it among the ItemAssignments. @text must
 * have passed cli_require_assignments(). */
gboolean
cli_assignment_read (const char *text, const ItemField *field, GArray *assignments, GError **error);

G_END_DECLS
