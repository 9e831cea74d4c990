/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* An undo step that is being built: new bytes for some of a project's files.
 *
 * Nothing happens until item_store_commit() or item_edit_save() takes it, so an edit is also a
 * preview. It may be built in any one thread. After a failure, drop it. */
#define ITEM_TYPE_EDIT (item_edit_get_type ())
G_DECLARE_FINAL_TYPE (ItemEdit, item_edit, ITEM, EDIT, GObject)

/* @label names the step for Undo: "Rename Potion". */
ItemEdit *item_edit_new (ItemProject *base, const char *label);
const char *item_edit_get_label (ItemEdit *self);
ItemProject *item_edit_get_base (ItemEdit *self);

typedef enum
{
  /* It may hold any number of changes, as an imported table does. */
  ITEM_EDIT_MIXED,
  ITEM_EDIT_ADD,
  ITEM_EDIT_REMOVE,
  ITEM_EDIT_FIELD,
  /* It changes something that is no field, such as the item's art or one of its uses. */
  ITEM_EDIT_FILES,
} ItemEditKind;

/* Says that all of the edit is one action on the item @id. The review then shows and reverts its
 * files together. */
void item_edit_set_subject (ItemEdit *self, ItemEditKind kind, const char *id);

/* The project with all that has been written so far. The edit keeps it. */
ItemProject *item_edit_get_project (ItemEdit *self, GError **error);

/* Sorted paths that the edit changes. */
GStrv item_edit_list_changed (ItemEdit *self);

/* These read and write whole files. A read sees the edit's own writes. item_edit_create() refuses a
 * path that exists. */
GBytes *item_edit_read (ItemEdit *self, const char *path, GError **error);
gboolean item_edit_write (ItemEdit *self, const char *path, GBytes *contents, GError **error);
gboolean item_edit_create (ItemEdit *self, const char *path, GBytes *contents, GError **error);
gboolean item_edit_delete (ItemEdit *self, const char *path, GError **error);
gboolean item_edit_move (ItemEdit *self, const char *from, const char *to, GError **error);

/* Makes @edits, an array of TextEdits, in the file as the edit has it. */
gboolean item_edit_splice (ItemEdit *self, const char *path, const GArray *edits, GError **error);

/* Tells the views that an item has a new id, so that it stays selected. item_edit_rename() calls
 * this itself. */
void item_edit_note_new_id (ItemEdit *self, const char *old_id, const char *new_id);

/* The id that the edit gives an item, or NULL if it keeps its own. */
const char *item_edit_get_new_id (ItemEdit *self, const char *id);

/* ItemDiagnostics about what the user must still do by hand. Games append to the array. */
GPtrArray *item_edit_get_notes (ItemEdit *self);

/* These set the fields of items. Values are validated, and one that is already in effect changes
 * nothing. The records in @assignments may be from any snapshot, since they are looked up by id. */
gboolean
item_edit_set (ItemEdit *self, const char *id, const char *key, GVariant *value, GError **error);
gboolean item_edit_set_all (ItemEdit *self,
                            const ItemAssignment *assignments,
                            gsize n_assignments,
                            GError **error);

/* Like item_edit_set_all(), for an array from item_assignments_new(). */
gboolean item_edit_assign (ItemEdit *self, const GArray *assignments, GError **error);

char *item_edit_add (ItemEdit *self, const char *name, const char *like_id, GError **error);

/* Adds an item and returns its id. The request's options may be NULL, and those that are left out
 * get their initial values. Any that are fields of the item are set once it is there. */
char *item_edit_add_full (ItemEdit *self, const ItemAddRequest *request, GError **error);

gboolean item_edit_remove (ItemEdit *self, const char *id, GError **error);
gboolean item_edit_remove_all (ItemEdit *self, const char *const *ids, GError **error);

/* Validates and applies the ItemShopSteps. It replaces the names of shops and items in them with
 * the exact ids. */
gboolean item_edit_change_shops (ItemEdit *self, GArray *steps, ItemJob *job, GError **error);

char *
item_edit_rename (ItemEdit *self, const char *id, const char *name, ItemJob *job, GError **error);
gboolean item_edit_set_use (
  ItemEdit *self, ItemUse *use, const ItemField *field, GVariant *value, GError **error);
gboolean
item_edit_import_icon (ItemEdit *self, const char *id, ItemIconImport *import, GError **error);
gboolean item_edit_fix (ItemEdit *self, ItemDiagnostic *diagnostic, GError **error);

/* Gives the diagnostic a fix that sets its field to this value. */
void item_diagnostic_set_fix_value (ItemDiagnostic *self, const char *label, GVariant *value);

/* Repairs damaged data by comparing it with @good, another project of the same game. */
gboolean item_edit_repair (ItemEdit *self, ItemProject *good, GError **error);

G_END_DECLS
