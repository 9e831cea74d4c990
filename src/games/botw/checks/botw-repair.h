/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

typedef struct
{
  /* Hashes that have been given another value. */
  guint n_moved;
  /* Hashes whose value cannot be determined. They are kept, and marked as undecided. */
  guint n_undecided;
} BotwRepairReport;

/* @shop with its values put back with their hashes, sorted and retyped. @known, a good file, and
 * @flags may be NULL. */
BotwShop *botw_repair (const BotwShop *shop,
                       const BotwShop *known,
                       const BotwFlags *flags,
                       BotwRepairReport *report);

/* Fails unless each hash of @shop occurs once, with a value that can be its own. Call it before
 * sorting pairs, since sorting would make a broken file look valid. */
gboolean botw_repair_require_paired (const BotwShop *shop, GError **error);

/* Reads the shop data of the project at @path, which must pass botw_repair_require_paired(). */
BotwShop *botw_repair_read_paired (const char *path, GError **error);

/* Repairs the project of @edit, and notes what it did. @known may be NULL. */
gboolean botw_repair_edit (ItemEdit *edit, const BotwShop *known, GError **error);

/* Marks an undecided entry as having the right value, because the user has confirmed it. */
gboolean botw_repair_confirm (ItemEdit *edit, guint32 hash, GError **error);
gboolean botw_repair_is_undecided (const BotwShop *shop, guint32 hash);

/* An ItemFixFunc that repairs without a known good file. */
gboolean botw_fix_by_repair (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

/* Appends an error for each undecided entry. */
void botw_repair_check (BotwProject *project, GPtrArray *diagnostics);

G_END_DECLS
