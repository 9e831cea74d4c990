/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/disk/item-merge.h"
#include "model/store/item-history.h"
#include "model/store/item-store.h"

G_BEGIN_DECLS

struct _ItemStore
{
  GObject parent_instance;

  ItemProject *project;
  ItemProject *saved;
  gboolean unsaved;
  /* The renames that lead from @saved to @project, undone ones and their undoing included. */
  GPtrArray *renames;
  GPtrArray *items;
  GHashTable *items_by_id;
  ItemHistory *history;

  /* item-store-check.c: one check runs at a time. If the project changes meanwhile, another check
   * follows it. */
  ItemJob *check_job;
  guint check_source;
  gboolean check_outdated;
  ItemScan *scan;
  /* The next scan reads every file, since other programs may have changed some. */
  gboolean rescan_all;
  GListStore *diagnostics;
  GHashTable *diagnostics_by_id;
  guint n_errors;
  guint n_warnings;

  /* item-store-disk.c: the GTasks that wait for the disk. The first is running. */
  GQueue operations;
  guint n_saves;
  /* The merge that waits for answers, or NULL. */
  ItemMerge *merge;
};

/* Replaces the project and updates all that follows from it. @new_ids is as item_edit_get_new_ids()
 * gives it, or NULL. Returns the first Item whose record has changed. */
Item *item_store_set_project (ItemStore *self, ItemProject *project, const GPtrArray *new_ids);

void item_store_update_unsaved (ItemStore *self);

void item_store_queue_check (ItemStore *self);

G_END_DECLS
