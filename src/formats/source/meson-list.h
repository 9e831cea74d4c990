/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* The file names that a meson.build lists in files() calls. Nothing else of the language is read.
 */

#define MESON_LIST_MAX_SIZE (4 * 1024 * 1024)

typedef struct
{
  char *name;
  /* With its quotes. */
  TextSpan span;
  guint line;
} MesonEntry;

/* The MesonEntries of all calls, in the order of the text. Comments do not count. */
GArray *meson_list_parse (GBytes *text);

/* Adds @name, in alphabetical order and in its neighbour's style, to the call that is assigned to
 * @variable, or else to the first that lists a file with the same extension. NULL without either.
 */
GBytes *meson_list_insert (GBytes *text, const char *variable, const char *name);

/* Removes one of the entries of @text with its comma, and with its line if nothing else is there.
 */
GBytes *meson_list_remove (GBytes *text, const MesonEntry *entry);

G_END_DECLS
