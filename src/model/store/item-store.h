/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"
#include "model/disk/item-conflict.h"
#include "model/store/item.h"

G_BEGIN_DECLS

/* An open project: a GListModel of Items in file order, with undo history, unsaved marks, and
 * diagnostics and uses that follow each edit. Only the main thread touches it.
 *
 * Read-only properties: "project", "unsaved", "can-undo", "can-redo", "saving", "checking",
 * "n-errors" and "n-warnings".
 * Signals: "changed" after the project has been replaced and the Items updated,
 * "diagnostics-changed" and "uses-changed". */
#define ITEM_TYPE_STORE (item_store_get_type ())
G_DECLARE_FINAL_TYPE (ItemStore, item_store, ITEM, STORE, GObject)

ItemStore *item_store_new (ItemProject *project);

/* The present snapshot, and the one on disk. */
ItemProject *item_store_get_project (ItemStore *self);
ItemProject *item_store_get_saved_project (ItemStore *self);

Item *item_store_lookup (ItemStore *self, const char *id);

/* Applies @edit as one undo step. One that was begun on an earlier snapshot fails with
 * ITEM_ERROR_CHANGED if any of its files has changed since. */
gboolean item_store_commit (ItemStore *self, ItemEdit *edit, GError **error);

/* Like item_store_commit(), but joins the last step if that had the same @gesture and
 * item_store_end_gesture() has not been called since: for strokes, drags and held keys. */
gboolean
item_store_commit_gesture (ItemStore *self, ItemEdit *edit, const char *gesture, GError **error);
void item_store_end_gesture (ItemStore *self);

/* Sets one field as one undo step. */
gboolean item_store_set (
  ItemStore *self, Item *item, const ItemField *field, GVariant *value, GError **error);

/* Sets one field as the user types or spins: each word is one undo step. */
gboolean item_store_type (
  ItemStore *self, Item *item, const ItemField *field, GVariant *value, GError **error);

/* The labels are NULL when there is no step. Undo and redo return the first Item whose record they
 * changed, if any, so that a view can show it. */
const char *item_store_get_undo_label (ItemStore *self);
const char *item_store_get_redo_label (ItemStore *self);
Item *item_store_undo (ItemStore *self);
Item *item_store_redo (ItemStore *self);

gboolean item_store_get_unsaved (ItemStore *self);
gboolean item_store_get_saving (ItemStore *self);

/* Looks for changes that other programs have made, and merges them with the unsaved edits. If a
 * conflict has none of the @answers, which may be NULL and must not change afterwards, nothing is
 * merged and it fails with ITEM_ERROR_CHANGED. */
void item_store_refresh_async (ItemStore *self,
                               GHashTable *answers,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean item_store_refresh_finish (ItemStore *self, GAsyncResult *result, GError **error);

/* The ItemConflicts that have stopped the last refresh or save. NULL if there were none, and after
 * the next edit. */
const GPtrArray *item_store_get_conflicts (ItemStore *self);

/* A new list, as in item-renames.h, of the renames from the saved project to the present one. */
GPtrArray *item_store_dup_renames (ItemStore *self);

/* The absolute paths of the folders in which a change calls for a refresh. */
GStrv item_store_list_folders (ItemStore *self);

/* Refreshes, then saves the present snapshot in the background. Editing may go on meanwhile. */
void item_store_save_async (ItemStore *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean item_store_save_finish (ItemStore *self, GAsyncResult *result, GError **error);

/* All ItemDiagnostics of the last finished check, and those of one item (NULL without any). */
GListModel *item_store_get_diagnostics (ItemStore *self);
const GPtrArray *item_store_get_diagnostics_for (ItemStore *self, const char *id);
gboolean item_store_get_checking (ItemStore *self);
guint item_store_get_n_errors (ItemStore *self);
guint item_store_get_n_warnings (ItemStore *self);

/* The scan of the last finished check. It is NULL until the first "uses-changed". */
ItemScan *item_store_get_scan (ItemStore *self);

/* Edits a use as one undo step. It fails with ITEM_ERROR_CHANGED if the use's file has changed
 * since it was scanned. The edit's notes are appended to @notes, unless that is NULL. */
gboolean item_store_set_use (ItemStore *self,
                             ItemUse *use,
                             const ItemField *field,
                             GVariant *value,
                             GPtrArray *notes,
                             GError **error);

G_END_DECLS
