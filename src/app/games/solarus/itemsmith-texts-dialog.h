/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The current item's dialogs and captions, with a column for each language. */
#define ITEMSMITH_TYPE_TEXTS_DIALOG (itemsmith_texts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithTextsDialog, itemsmith_texts_dialog, ITEMSMITH, TEXTS_DIALOG, AdwDialog)

void itemsmith_texts_dialog_show (ItemsmithWorkspace *workspace);

G_END_DECLS
