/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

typedef enum
{
  ITEMSMITH_CHANGES_PLAIN,
  /* Each has a check box, which is ticked at first. */
  ITEMSMITH_CHANGES_CHOOSE,
  /* The same, for changes that an edit has made already, so that any of them can be ticked. */
  ITEMSMITH_CHANGES_KEEP,
  /* Each has a button that emits "revert". */
  ITEMSMITH_CHANGES_REVERT,
} ItemsmithChangesMode;

static inline gboolean
itemsmith_changes_mode_has_ticks (ItemsmithChangesMode mode)
{
  return mode == ITEMSMITH_CHANGES_CHOOSE || mode == ITEMSMITH_CHANGES_KEEP;
}

/* A scrolling list of ItemChanges, each with its old and new value.
 *
 * Signals: "chosen-changed", "revert" (ItemChange *change), and "jump" (ItemChange *change) when a
 * row without a check box is activated. */
#define ITEMSMITH_TYPE_CHANGE_LIST (itemsmith_change_list_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithChangeList, itemsmith_change_list, ITEMSMITH, CHANGE_LIST, AdwBin)

/* Before any changes are set. */
void itemsmith_change_list_set_mode (ItemsmithChangeList *self, ItemsmithChangesMode mode);

/* @project puts the values into words. NULL @changes are none. */
void itemsmith_change_list_set_changes (ItemsmithChangeList *self,
                                        ItemProject *project,
                                        const GPtrArray *changes);

/* References to the ticked changes. */
GPtrArray *itemsmith_change_list_dup_chosen (ItemsmithChangeList *self);

G_END_DECLS
