/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-lexer.h"

G_BEGIN_DECLS

/* The commands of a field script, and the ways from one to another. */

#define PLATINUM_SCRIPT_ARGUMENTS 2
#define PLATINUM_SCRIPT_NO_LINE G_MAXUINT

/* One command. A token that is not there is empty, as is an argument of several tokens. A variable
 * has one spelling: VAR_0x8004, and any name that the script defines for it, are "0x8004". */
typedef struct
{
  /* The label of the routine that it is in. */
  CToken label;
  CToken command;
  CToken arguments[PLATINUM_SCRIPT_ARGUMENTS];
  CToken last_token;
  const char *end;
  /* Indexes of lines: the first of its routine, and the one that it jumps to or calls. */
  guint routine;
  guint target;
  /* A list of the lines whose target is this one. Each of those has the next in @next_source. */
  guint first_source;
  guint next_source;
} PlatinumScriptLine;

/* The PlatinumScriptLines of @text, which must outlive them. */
GArray *platinum_script_read (GBytes *text);

/* Whether the command asks if the item in its first argument fits into the bag. */
gboolean platinum_script_checks_bag_room (const PlatinumScriptLine *line);

/* Whether the value that the SetVar at @index stores can reach a command that puts it into the bag,
 * or looks for room there. It is followed through branches, calls, returns and other variables. */
gboolean platinum_script_gives_value (const GArray *lines, guint index);

G_END_DECLS
