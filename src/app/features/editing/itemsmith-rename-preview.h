/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* One file of a preview, and what happens to it in plain words. */
typedef struct
{
  char *path;
  char *change;
} ItemsmithFileChange;

/* A rename that has been worked out, but not made. */
typedef struct
{
  ItemEdit *edit;
  char *new_id;
  /* ItemsmithFileChanges. */
  GArray *files;
} ItemsmithRenamePreview;

/* @callback gets the result from item_job_run_finish(). */
void itemsmith_rename_preview_async (ItemProject *project,
                                     const ItemRecord *record,
                                     const char *name,
                                     ItemJob *job,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
void itemsmith_rename_preview_free (ItemsmithRenamePreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemsmithRenamePreview, itemsmith_rename_preview_free)

G_END_DECLS
