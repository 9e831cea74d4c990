/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Pairs of strings: an old id, then the new one, in the order that they were noted. */
const GPtrArray *item_edit_get_new_ids (ItemEdit *self);

/* What item_edit_set_subject() was given, or else ITEM_EDIT_MIXED and NULL. */
ItemEditKind item_edit_get_kind (ItemEdit *self);
const char *item_edit_get_subject (ItemEdit *self);

/* The new contents of the paths that the edit changes. */
const ItemFileSet *item_edit_get_changes (ItemEdit *self);

/* Whether the field can be edited, and can hold the value. */
gboolean
item_assignment_check (ItemProject *project, const ItemAssignment *assignment, GError **error);

/* Writes each of @files, deleting those that are NULL. */
gboolean item_edit_write_all (ItemEdit *self, const ItemFileSet *files, GError **error);

/* Like item_edit_get_project(), but fails unless the project has the @abilities. */
ItemProject *item_edit_require (ItemEdit *self, ItemAbilities abilities, GError **error);

/* Fails, saying why, if the record is broken or the field is read-only. */
gboolean
item_record_check_editable (const ItemRecord *record, const ItemField *field, GError **error);

G_END_DECLS
