/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/item-edit.h"

G_BEGIN_DECLS

/* Text as the game encodes and draws it. */

/* A project's character map and font. Either may be missing, and then goes unchecked. */
typedef struct _PlatinumText PlatinumText;

/* Cheap for files that were read before. */
PlatinumText *platinum_text_new (ItemFiles *files);
void platinum_text_free (PlatinumText *self);

/* Whether both find the same faults, so that an unchanged record need not be checked again. */
gboolean platinum_text_equal (const PlatinumText *a, const PlatinumText *b);

/* Reports a character map or font that is there but cannot be read. */
void platinum_text_check_files (const PlatinumText *self, GPtrArray *diagnostics);

/* Checks name, plural, article and description: their characters, widths and lines. */
void platinum_text_check_item (const PlatinumText *self,
                               const ItemRecord *record,
                               GPtrArray *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumText, platinum_text_free)

G_END_DECLS
