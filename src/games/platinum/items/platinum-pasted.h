/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-diagnostic.h"
#include "model/core/item-files.h"
#include "model/core/item-job.h"

G_BEGIN_DECLS

/* Appends a warning to @notes for each macro call that pastes @old_id together from its parts, as
 * BERRY_ID(CHERI) does ITEM_CHERI_BERRY. @paths are the files to look through. */
gboolean platinum_note_pasted (ItemFiles *files,
                               const GPtrArray *paths,
                               const char *old_id,
                               const char *new_id,
                               GPtrArray *notes,
                               ItemJob *job,
                               GError **error);

G_END_DECLS
