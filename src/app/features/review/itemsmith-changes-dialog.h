/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "app/features/review/itemsmith-change-list.h"

G_BEGIN_DECLS

/* A dialog with a description, a list of changes, and one button that accepts them. */
#define ITEMSMITH_TYPE_CHANGES_DIALOG (itemsmith_changes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithChangesDialog, itemsmith_changes_dialog, ITEMSMITH, CHANGES_DIALOG, AdwDialog)

/* Called with the ticked ItemChanges, once the dialog has closed. */
typedef void (*ItemsmithChangesAccepted) (ItemsmithWorkspace *workspace,
                                          const GPtrArray *chosen,
                                          GObject *subject);

/* The texts are translated. */
typedef struct
{
  const char *title;
  const char *accept_label;
  /* What is said while there are no changes. */
  const char *empty_title;
  ItemsmithChangesMode mode;
  ItemsmithChangesAccepted accepted;
  /* Whether the dialog can be accepted with nothing ticked. */
  gboolean accepts_none;
} ItemsmithChangesQuestion;

/* Presents the dialog, which keeps a reference to @subject unless that is NULL. */
ItemsmithChangesDialog *itemsmith_changes_dialog_ask (ItemsmithWorkspace *workspace,
                                                      const ItemsmithChangesQuestion *question,
                                                      GObject *subject);

/* @description may be NULL. */
void itemsmith_changes_dialog_show (ItemsmithChangesDialog *self,
                                    const char *description,
                                    const GPtrArray *changes);

ItemsmithChangeList *itemsmith_changes_dialog_get_list (ItemsmithChangesDialog *self);
ItemsmithWorkspace *itemsmith_changes_dialog_get_workspace (ItemsmithChangesDialog *self);

G_END_DECLS
