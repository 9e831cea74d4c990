/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "model/disk/item-conflict.h"

G_BEGIN_DECLS

/* Asks which side of each ItemConflict to keep. Either choice discards someone's work, so none is
 * made in advance, and the dialog can only be accepted once every conflict has an answer.
 *
 * Signals: "accepted" (GHashTable *answers), as it closes. The table does not change afterwards. */
#define ITEMSMITH_TYPE_CONFLICT_DIALOG (itemsmith_conflict_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithConflictDialog, itemsmith_conflict_dialog, ITEMSMITH, CONFLICT_DIALOG, AdwDialog)

/* @earlier, which may be NULL, has answers that the user gave before the files changed again. The
 * dialog starts with those that still hold. */
ItemsmithConflictDialog *itemsmith_conflict_dialog_new (const char *accept_label,
                                                        const GPtrArray *conflicts,
                                                        GHashTable *earlier);

/* Shows the conflicts of a later merge. Those that are the same as before keep their answers. */
void itemsmith_conflict_dialog_update (ItemsmithConflictDialog *self, const GPtrArray *conflicts);

G_END_DECLS
