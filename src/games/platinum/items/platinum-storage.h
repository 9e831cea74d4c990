/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-fields.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Where a checkout keeps its items' values. Today's checkouts have a JSON file for each item. Older
 * ones have rows in CSV files, text banks and C tables. Both give the same fields and records, and
 * the functions here work on both. */

/* Sets one value without validating it. NULL removes an optional member and is null for any other.
 */
gboolean platinum_edit_set (
  ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error);

/* Call this after changing generated/items.txt in @edit. @before is the project before that change.
 * Each new item gets the values of @like, or blank ones if that is NULL, and each item that is gone
 * loses its own. Lines may have been replaced, inserted or dropped, but not reordered. */
gboolean platinum_storage_follow_list (ItemProject *before,
                                       ItemEdit *edit,
                                       const ItemRecord *like,
                                       GError **error);

/* Moves what is stored under a name that is derived from @old_id, such as the item's file. Call it
 * first, and then replace the constant itself wherever it stands. */
gboolean platinum_storage_rename (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error);

/* The number of the slot's record in pl_item_data.narc. It is 0 for an unused slot. */
guint platinum_storage_get_data_id (ItemProject *project, guint slot);

/* Appends what is wrong with the storage as a whole, such as a file that no item has. */
void platinum_storage_check (ItemProject *project, GPtrArray *diagnostics);

/* What became of one slot of generated/items.txt. An id is NULL where there is no such slot. */
typedef struct
{
  const char *old_id;
  const char *new_id;
  /* Places in the old and the new list. Without an id, it is the place of the next slot. */
  guint old_slot;
  guint new_slot;
} PlatinumSlotChange;

/* One way of storing items. */
typedef struct _PlatinumStorage
{
  /* Adds the project's fields and records. */
  gboolean (*load) (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error);
  void (*check) (ItemProject *project, GPtrArray *diagnostics);
  /* Appends to a choice field's ItemChoices those that only this storage knows. It may be NULL. */
  void (*add_choices) (ItemProject *project, const ItemField *field, GPtrArray *choices);
  gboolean (*set) (ItemProject *project,
                   ItemEdit *edit,
                   const ItemAssignment *assignments,
                   gsize n_assignments,
                   GError **error);
  gboolean (*set_field) (
    ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error);
  /* @changes are PlatinumSlotChanges, in the order of the list. */
  gboolean (*change_slots) (ItemProject *before,
                            ItemEdit *edit,
                            const GArray *changes,
                            const ItemRecord *like,
                            GError **error);
  gboolean (*rename) (
    ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error);
  guint (*get_data_id) (ItemProject *project, guint slot);
  /* Adds all outputs but the icons. */
  void (*build) (ItemProject *project, ItemFileSet *outputs, GPtrArray *notes);
} PlatinumStorage;

extern const PlatinumStorage platinum_json_storage;
extern const PlatinumStorage platinum_csv_storage;

/* Sets the error for a layout that is not supported. @found is a translated sentence. */
void platinum_set_layout_error (GError **error, const char *found);

G_END_DECLS
