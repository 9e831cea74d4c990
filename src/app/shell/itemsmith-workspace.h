/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "app/shell/itemsmith-listing.h"
#include "model/store/item-store.h"

G_BEGIN_DECLS

/* One open project as all its views share it: the store, what is listed and selected, and the way
 * to the window. Widgets keep a reference to it.
 *
 * Properties: "search" (writable), and the read-only "item", "view", "filter-label", "job" and
 * "job-label".
 * Signals:
 *   "selection-changed"
 *   "record-changed": the current item is another, or has been edited. Detail widgets refresh.
 *   "check-typing" (GString *reason): a control that shows text which is no value takes the focus,
 *     says why in @reason, and returns TRUE.
 *   "save-failed" (GError *error): a handler that has told the user returns TRUE.
 *   "saved" (gboolean succeeded): a save has ended, and the user has been told.
 *   "closed": the user has closed the project, having saved or discarded its edits. */
#define ITEMSMITH_TYPE_WORKSPACE (itemsmith_workspace_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithWorkspace, itemsmith_workspace, ITEMSMITH, WORKSPACE, GObject)

ItemStore *itemsmith_workspace_get_store (ItemsmithWorkspace *self);
ItemProject *itemsmith_workspace_get_project (ItemsmithWorkspace *self);

/* The parent for dialogs. NULL once the project is closed. */
GtkWindow *itemsmith_workspace_get_window (ItemsmithWorkspace *self);

/* The Items that the search and the filters leave, in the list's order, with multiple selection. */
GtkSelectionModel *itemsmith_workspace_get_selection (ItemsmithWorkspace *self);

/* The search, the filters and the order behind that list. */
ItemsmithListing *itemsmith_workspace_get_listing (ItemsmithWorkspace *self);

/* The place of the current item in the list, or GTK_INVALID_LIST_POSITION. */
guint itemsmith_workspace_get_position (ItemsmithWorkspace *self);

/* Gives the focus to the search of the present view, or else to that of the list. */
void itemsmith_workspace_focus_search (ItemsmithWorkspace *self);

/* Whether the project has ITEM_CAN_EDIT. Controls that would edit are insensitive without it. */
gboolean itemsmith_workspace_get_editable (ItemsmithWorkspace *self);

/* The item of the detail pane, or NULL. It stays while a search hides it from the list. */
Item *itemsmith_workspace_get_item (ItemsmithWorkspace *self);

/* References to the selected Items. Without any, it holds the current item, if there is one. */
GPtrArray *itemsmith_workspace_dup_selected (ItemsmithWorkspace *self);

/* Selects Items, of which the first becomes the current one, and stays in the present view. */
void itemsmith_workspace_select (ItemsmithWorkspace *self, Item *const *items, gsize n_items);

/* Jumps to an item in the detail pane, and to its field if @key is not NULL. */
void itemsmith_workspace_show_item (ItemsmithWorkspace *self, const char *id, const char *key);

/* Shows "items", "problems" or a feature's view, and returns its widget. */
GtkWidget *itemsmith_workspace_show_view (ItemsmithWorkspace *self, const char *name);
const char *itemsmith_workspace_get_view (ItemsmithWorkspace *self);

/* Narrows the list with a filter of Items, under a @label that the user can clear, which makes
 * "filter-label" NULL. It takes a reference. NULL for both clears it. */
void
itemsmith_workspace_set_filter (ItemsmithWorkspace *self, GtkFilter *filter, const char *label);
const char *itemsmith_workspace_get_filter_label (ItemsmithWorkspace *self);

/* Plain text, never markup. itemsmith_workspace_add_toast() takes the toast. */
void itemsmith_workspace_toast (ItemsmithWorkspace *self, const char *format, ...)
  G_GNUC_PRINTF (2, 3);
void itemsmith_workspace_toast_undo (ItemsmithWorkspace *self, const char *format, ...)
  G_GNUC_PRINTF (2, 3);
void itemsmith_workspace_add_toast (ItemsmithWorkspace *self, AdwToast *toast);

/* An alert under @heading ("Could Not Import"), or a toast if that is NULL. A cancelled job and a
 * dismissed chooser show nothing. */
void
itemsmith_workspace_show_error (ItemsmithWorkspace *self, const char *heading, const GError *error);

/* Commits @edit and shows its notes, if any. A failure is a toast. */
gboolean itemsmith_workspace_commit (ItemsmithWorkspace *self, ItemEdit *edit);

/* Makes ItemChanges as one undo step called @label. A failure is an alert. */
void itemsmith_workspace_apply_changes (ItemsmithWorkspace *self,
                                        const GPtrArray *changes,
                                        const char *label);

/* Applies what the user is typing to the project: call it before writing anything. If a control has
 * invalid text, this focuses it and returns the error message. Otherwise it returns NULL. */
char *itemsmith_workspace_finish_typing (ItemsmithWorkspace *self);

/* Saves in the background, as the Save button does. */
void itemsmith_workspace_save (ItemsmithWorkspace *self);

/* Opens a file of the project, by its relative path, in the user's editor. */
void itemsmith_workspace_open_file (ItemsmithWorkspace *self, const char *path);

/* Opens any file or folder in the app that the user has for it. */
void itemsmith_workspace_launch (ItemsmithWorkspace *self, GFile *file);

/* Lists ItemDiagnostics in a bar under the view, unless there are none. */
void itemsmith_workspace_show_notes (ItemsmithWorkspace *self, const char *title, GPtrArray *notes);

/* Takes @result. If that is NULL, @error says why. */
typedef void (*ItemsmithJobDone) (ItemsmithWorkspace *workspace,
                                  gpointer result,
                                  const GError *error,
                                  gpointer data);

/* Runs @func in a thread, with @label ("Building…"), progress and a Cancel button in the window.
 * @func and @done both get @data, which is freed in the main thread. @done is not called if the
 * job was cancelled or the project closed: then the result goes to @free_result. */
void itemsmith_workspace_run (ItemsmithWorkspace *self,
                              const char *label,
                              ItemJobFunc func,
                              ItemsmithJobDone done,
                              gpointer data,
                              GDestroyNotify free_data,
                              GDestroyNotify free_result);

/* The newest running job, or NULL. */
ItemJob *itemsmith_workspace_get_job (ItemsmithWorkspace *self);
gboolean itemsmith_workspace_is_running (ItemsmithWorkspace *self, ItemJobFunc func);

/* Read and write a string that is kept for this project between runs, such as "build-folder". NULL
 * means that there is none. */
char *itemsmith_workspace_recall (ItemsmithWorkspace *self, const char *key);
void itemsmith_workspace_remember (ItemsmithWorkspace *self, const char *key, const char *value);

G_END_DECLS
