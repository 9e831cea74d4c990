/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "model/core/item-check.h"

G_BEGIN_DECLS

typedef struct
{
  ItemProject *project;
  char *folder;
  ItemBuildReport report;
} ItemsmithBuild;

/* Builds the project into @folder in the background. @done gets the ItemsmithBuild as its data. */
void itemsmith_build_start (ItemsmithWorkspace *workspace,
                            const char *label,
                            const char *folder,
                            ItemsmithJobDone done);

/* Whether no build is running. */
gboolean itemsmith_build_is_idle (ItemsmithWorkspace *workspace);

G_END_DECLS
