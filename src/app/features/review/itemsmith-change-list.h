/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/features/review/itemsmith-change-row.h"

G_BEGIN_DECLS

/* A scrolling list of ItemChanges, each with its old and new value.
 *
 * Signals: "chosen-changed", "revert" (ItemChange *change), and "jump" (ItemChange *change) when a
 * row without a check box is activated. */
#define ITEMSMITH_TYPE_CHANGE_LIST (itemsmith_change_list_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithChangeList, itemsmith_change_list, ITEMSMITH, CHANGE_LIST, AdwBin)

/* Call it before itemsmith_change_list_set_changes(). */
void itemsmith_change_list_set_mode (ItemsmithChangeList *self, ItemsmithChangesMode mode);

/* @project is used to describe the values. @changes may be NULL for an empty list. */
void itemsmith_change_list_set_changes (ItemsmithChangeList *self,
                                        ItemProject *project,
                                        const GPtrArray *changes);

/* References to the ticked changes. */
GPtrArray *itemsmith_change_list_dup_chosen (ItemsmithChangeList *self);

G_END_DECLS
