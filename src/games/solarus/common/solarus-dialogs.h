/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* The id of a treasure dialog, where the file has it: as a dialog's own, or as any other value, by
 * which dialogs are chained. */
typedef struct
{
  char *id;
  TextSpan span;
} SolarusDialogLink;

typedef struct
{
  char *id;
  TextPosition position;
  TextSpan span;
  /* SolarusDialogLinks, or NULL. */
  GArray *links;

  /* If the id is a prefix, a word, a dot and a variant: the length of the prefix, and the variant.
   * The word may be an item. Otherwise the variant is 0. */
  gsize prefix_length;
  guint variant;

  /* What it shows, without the end of its last line, and the string that says so. */
  char *text;
  TextSpan text_span;
  gboolean ends_line;
} SolarusDialog;

/* A language's dialogs.dat or strings.dat: the value of solarus_dialogs_parser or of
 * solarus_strings_parser. */
typedef struct
{
  /* The SolarusDialogs in file order, and by id. */
  GPtrArray *all;
  GHashTable *by_id;
  /* For each item, an array of its treasure dialogs. */
  GHashTable *by_item;
  /* For each such word, an array of the other texts that have it. */
  GHashTable *by_word;
  gboolean has_strings;
  /* The first thing that is malformed, or NULL. */
  char *fault;
  TextPosition fault_position;
} SolarusDialogs;

extern const ItemParser solarus_dialogs_parser;
extern const ItemParser solarus_strings_parser;

SolarusDialogs *solarus_dialogs_new_faulty (const char *fault);
void solarus_dialogs_unref (SolarusDialogs *self);

/* These add to @edits, from text_edits_new(), for the @file that @self was read from. A NULL
 * @text removes the dialog. */
void solarus_dialogs_set (
  const SolarusDialogs *self, GBytes *file, const char *id, const char *text, GArray *edits);
void solarus_dialogs_copy (const SolarusDialogs *self,
                           GBytes *file,
                           const char *old_item,
                           const char *new_item,
                           GArray *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusDialogs, solarus_dialogs_unref)

G_END_DECLS
