/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Asks for a file or a folder, and then runs a job on it. */

typedef enum
{
  ITEMSMITH_CHOOSER_OPEN,
  ITEMSMITH_CHOOSER_SAVE,
  ITEMSMITH_CHOOSER_FOLDER,
} ItemsmithChooserKind;

/* The data of the job: the path, and the project as it was when that was chosen. */
typedef struct
{
  char *path;
  ItemProject *project;
} ItemsmithChosen;

typedef struct
{
  ItemsmithChooserKind kind;
  const char *title;
  /* Either may be NULL. */
  const char *initial_name;
  GtkFileFilter *filter;

  /* As itemsmith_workspace_run() takes them. The label must be static. */
  const char *job_label;
  ItemJobFunc func;
  ItemsmithJobDone done;
  GDestroyNotify free_result;
} ItemsmithChooser;

void itemsmith_chooser_run (ItemsmithWorkspace *workspace, const ItemsmithChooser *chooser);

G_END_DECLS
