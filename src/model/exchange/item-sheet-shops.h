/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-sheet-reader.h"

G_BEGIN_DECLS

/* The shops as a CSV table: a line for each row, with its shop, its number and its fields. */
GBytes *item_sheet_export_shops (ItemProject *project, ItemJob *job, GError **error);

/* The part of item_edit_import_sheet() for such a table. */
gboolean item_sheet_import_shops (ItemSheetReader *reader, ItemEdit *edit, GError **error);

G_END_DECLS
