/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/csv/platinum-tables-private.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/items/platinum-values.h"

G_BEGIN_DECLS

/* The parts of platinum_csv_storage. */

/* The slot's item. @project has its fields. */
ItemRecord *
platinum_csv_make_record (ItemProject *project, const PlatinumTables *tables, guint slot);

/* Whether that record would be the same, given the same columns, constants and src/item.c. */
gboolean platinum_csv_slot_is_unchanged (const PlatinumTables *before,
                                         const PlatinumTables *after,
                                         guint slot);

void platinum_csv_check (ItemProject *project, GPtrArray *diagnostics);
gboolean platinum_csv_set (ItemProject *project,
                           ItemEdit *edit,
                           const ItemAssignment *assignments,
                           gsize n_assignments,
                           GError **error);
gboolean platinum_csv_change_slots (ItemProject *before,
                                    ItemEdit *edit,
                                    const GArray *changes,
                                    const ItemRecord *like,
                                    GError **error);
gboolean platinum_csv_rename (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error);

G_END_DECLS
