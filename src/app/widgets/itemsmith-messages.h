/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* These take plain text, never markup. */
AdwToast *itemsmith_toast_new (const char *text);
AdwDialog *itemsmith_alert_new (const char *heading, const char *body);

/* Whether the user caused @error by cancelling, so that it should not be shown. */
gboolean itemsmith_error_is_silent (const GError *error);

/* Shows @text, or hides the label if there is none. */
void itemsmith_label_show (GtkLabel *label, const char *text);

/* Gives @image the severity's shape, colour and name, or hides it for ITEM_SEVERITY_NONE. */
void itemsmith_severity_show (GtkImage *image, ItemSeverity severity);

/* "path:line", or the path alone if @line is 0. */
char *itemsmith_place_to_string (const char *path, guint line);

/* "Saving will write these files", and a path a line. NULL if @edit changes none. */
char *itemsmith_edit_describe_files (ItemEdit *edit);

/* Markup for the first @max_lines of @text, in which those that begin with "-" or "+" are red or
 * green. */
char *itemsmith_mark_up_lines (const char *text, guint max_lines);

/* The messages of ItemDiagnostics, as a paragraph each. */
char *itemsmith_join_notes (const GPtrArray *notes);

G_END_DECLS
