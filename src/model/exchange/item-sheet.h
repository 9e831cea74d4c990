/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Begins the cell of a value of the wrong type, which must never be imported as text. */
#define ITEM_SHEET_MISTYPED "(wrong type) "

/* A project as a CSV table: a row for each item, with its id and a column for each field. */

#define ITEM_SHEET_MAX_SIZE (64 * 1024 * 1024)
#define ITEM_SHEET_MAX_COLUMNS 16384

/* Broken items are left out. */
GBytes *item_sheet_export (ItemProject *project);

/* A new table with only its header: the @headings, and then the keys of the @fields. */
GString *item_sheet_begin (const char *const *headings, const GPtrArray *fields);

/* What the table has for a field of an item. */
char *item_sheet_dup_cell (ItemProject *project, const ItemRecord *record, const ItemField *field);

/* Makes the edit's items, or its shops if @table is one of shops, agree with the cells. @name is
 * what messages call it. */
gboolean item_edit_import_sheet (ItemEdit *edit, GBytes *table, const char *name, GError **error);
gboolean item_edit_import_sheet_file (ItemEdit *edit, const char *filename, GError **error);

G_END_DECLS
