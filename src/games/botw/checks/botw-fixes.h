/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/checks/botw-findings.h"

G_BEGIN_DECLS

/* The ItemFixFuncs for faults that have exactly one right fix. */

gboolean botw_fix_hash_types (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);
gboolean botw_fix_flag_types (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

/* Keeps only the cells that are on the grid. An entry without any then follows its dealer. */
gboolean botw_fix_areas (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

/* Removes sold-out keys. */
gboolean botw_fix_orphans (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

/* These declare the entries' flags, and remove the entries. */
gboolean botw_fix_by_declaring (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);
gboolean botw_fix_by_removing (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

G_END_DECLS
