/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-constants.h"

G_BEGIN_DECLS

/* What the tables of shops and of hidden items share: a *cell* is one value of a row. */

#define PLATINUM_CELL_UNKNOWN G_MININT64

/* The cell's number, or PLATINUM_CELL_UNKNOWN. */
gint64
platinum_cell_evaluate (const PlatinumSource *file, PlatinumConstants *constants, CTokens cell);

/* Reports that the cell is no member of @family, with the fix if it is a misspelling of one. */
ItemDiagnostic *platinum_cell_report_unknown (const PlatinumSource *file,
                                              CTokens cell,
                                              const PlatinumFamily *family,
                                              GPtrArray *diagnostics);

/* Reports a cell that names no item, or an empty slot. Returns the diagnostic, or NULL. */
ItemDiagnostic *platinum_cell_check_item (const PlatinumSource *file,
                                          CTokens cell,
                                          PlatinumConstants *constants,
                                          GPtrArray *diagnostics);

/* Replaces the cell with @value, a name or a number. */
gboolean platinum_cell_write (
  const PlatinumSource *file, CTokens cell, GVariant *value, ItemEdit *edit, GError **error);

/* Formats @value like the number @model: in hexadecimal if that is hexadecimal. */
char *platinum_cell_format_like (const CToken *model, gint64 value);

G_END_DECLS
