/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* The result of searching one snapshot of a project for the uses of items. The game's find_uses
 * fills it in, and afterwards it never changes. */
#define ITEM_TYPE_SCAN (item_scan_get_type ())
G_DECLARE_FINAL_TYPE (ItemScan, item_scan, ITEM, SCAN, GObject)

struct _ItemScan
{
  GObject parent_instance;

  ItemFiles *files;
  /* The ItemUses of all items. One whose id is no item is an error of the project, so a game lists
   * such a use only where nothing but an item can stand. */
  GPtrArray *uses;
  /* An ItemDiagnostic for each file or folder that was not searched: see item_note_unsearched().
   * While there are any, an item without uses may still be used. */
  GPtrArray *unsearched;
  /* ItemDiagnostics on uses that are wrong in some other way. The check reports them. */
  GPtrArray *findings;
  /* The game's own data, which it can reuse in the next scan. */
  gpointer data;
  GDestroyNotify free_data;

  /*< private >*/
  GHashTable *uses_by_id;
  gboolean failed;
};

/* Searches the project. Given an @earlier scan of it, which may be NULL, only the files that edits
 * have changed since are read. It fails only if it is cancelled: any other failure is an error
 * among the scan's unsearched places. */
ItemScan *item_project_scan (ItemProject *project, ItemScan *earlier, ItemJob *job, GError **error);

/* The ItemUses of one item. Never NULL. */
const GPtrArray *item_scan_get_uses (ItemScan *self, const char *id);

/* Whether two scans have found the same. */
gboolean item_scan_equal (ItemScan *a, ItemScan *b);

/* Appends the game's findings. It also appends one for each use of an item that @project lacks and
 * for each place that was not searched, unless @diagnostics already has an error there. */
void item_scan_check (ItemScan *self, ItemProject *project, GPtrArray *diagnostics);

G_END_DECLS
