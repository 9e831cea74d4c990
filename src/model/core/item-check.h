/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"
#include "model/core/item-scan.h"

G_BEGIN_DECLS

/* Checking a project, and the jobs that depend on a check: building and fixing. */

/* All ItemDiagnostics, errors first, then by place. */
GPtrArray *item_project_check (ItemProject *self, ItemJob *job);

/* Like item_project_check(), but uses @scan, an existing scan of this snapshot. If @scan is NULL,
 * the project is not searched, and uses of items that do not exist are not reported. */
GPtrArray *item_project_check_with_scan (ItemProject *self, ItemScan *scan, ItemJob *job);

/* Checks the project and applies the errors' fixes, until no error with a fix is left. It skips
 * fixes that are guesses, and adds a note for each fix that it applies. */
gboolean item_edit_fix_all (ItemEdit *self, GError **error);

/* Adds a note to @edit for each use of an item that the edit removes, and for each place that was
 * not searched. */
gboolean item_edit_note_leftover_uses (ItemEdit *edit, ItemJob *job, GError **error);

typedef struct
{
  /* The errors that stopped the build, or else the game's notes on it. */
  GPtrArray *diagnostics;
  guint n_files;
  guint n_written;
} ItemBuildReport;

/* Checks, builds, and writes what has changed. With an error that would make the outputs wrong,
 * it fails with ITEM_ERROR_FAULTY and changes nothing. @report is filled in either way. */
gboolean item_project_build (
  ItemProject *self, const char *folder, ItemBuildReport *report, ItemJob *job, GError **error);
void item_build_report_clear (ItemBuildReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ItemBuildReport, item_build_report_clear)

G_END_DECLS
