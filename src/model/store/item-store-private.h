/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/item-history.h"
#include "model/store/item-store.h"

G_BEGIN_DECLS

/* A background job that follows the edits: one runs at a time, and then again if need be. */
typedef struct
{
  ItemJob *job;
  gboolean outdated;
} ItemStoreFollower;

struct _ItemStore
{
  GObject parent_instance;

  ItemProject *project;
  ItemProject *saved;
  gboolean unsaved;
  GPtrArray *items;
  GHashTable *items_by_id;
  ItemHistory *history;

  /* item-store-check.c */
  ItemStoreFollower checker;
  GListStore *diagnostics;
  GHashTable *diagnostics_by_id;
  guint n_errors;
  guint n_warnings;

  /* item-store-uses.c */
  ItemStoreFollower scanner;
  gboolean uses_wanted;
  gboolean rescan_all;
  ItemFiles *scanned;
  GPtrArray *uses;
  GHashTable *uses_by_id;

  /* item-store-disk.c: the GTasks that wait for the disk. The first is running. */
  GQueue visits;
  guint n_saves;
  ItemMerge *merge;
};

/* Replaces the project and updates all that follows from it. @new_ids is as item_edit_get_new_ids()
 * gives it, or NULL. Returns the first Item whose record has changed. */
Item *item_store_adopt (ItemStore *self, ItemProject *project, const GPtrArray *new_ids);

void item_store_update_unsaved (ItemStore *self);

void item_store_queue_check (ItemStore *self);
void item_store_queue_scan (ItemStore *self);

/* Marks the follower as outdated, and returns whether a job is to be started now. */
gboolean item_store_follower_wake (ItemStoreFollower *follower);

/* An empty table from ids to arrays of objects, and a way to fill it. */
GHashTable *item_store_index_new (void);
void item_store_index_add (GHashTable *index, const char *id, gpointer object);

G_END_DECLS
