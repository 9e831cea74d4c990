/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The findings that the user has chosen not to see. They are kept in the project's root, in a text
 * file that docs/problems.md describes.
 *
 * A *pattern* is up to four words: a rule's name, a file, an item's id and a field's key. It
 * matches the findings that have those words. A word that is left out at the end matches
 * anything. */
#define ITEM_IGNORE_FILE ".itemsmith-ignore"

/* The patterns, each a GStrv. Without the file there are none. */
GPtrArray *item_ignore_list_patterns (ItemProject *project, GError **error);

/* The pattern with all four words for @finding. Lines are no part of it, since they move. */
GStrv item_ignore_pattern_for (ItemDiagnostic *finding);
gboolean item_ignore_pattern_covers (const char *const *pattern, ItemDiagnostic *finding);

/* A pattern as its line in the file. */
char *item_ignore_pattern_to_string (const char *const *pattern);

/* Fails unless the project has a folder for the file, and @finding does not make a build's outputs
 * wrong. */
gboolean item_ignore_check_possible (ItemProject *project, ItemDiagnostic *finding, GError **error);

/* Takes the ignored ones out of @findings. If the file is faulty, it adds a warning instead. */
void item_ignore_filter (ItemProject *project, GPtrArray *findings);

gboolean item_edit_ignore (ItemEdit *edit, const char *const *pattern, GError **error);
gboolean item_edit_stop_ignoring (ItemEdit *edit, const char *const *pattern, GError **error);

G_END_DECLS
