/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-constants.h"
#include "games/platinum/items/platinum-ids.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* A pret/pokeplatinum checkout. Its records are the members of enum Item that have a file, and its
 * field keys are JSON member paths, such as "icon.sprite". */
#define PLATINUM_TYPE_PROJECT (platinum_project_get_type ())
G_DECLARE_FINAL_TYPE (PlatinumProject, platinum_project, PLATINUM, PROJECT, ItemProject)

typedef struct _PlatinumCodeIndex PlatinumCodeIndex;
typedef struct _PlatinumStorage PlatinumStorage;

/* @project, a PlatinumProject, keeps them. */
PlatinumConstants *platinum_project_get_constants (ItemProject *project);
PlatinumCodeIndex *platinum_project_get_code_index (ItemProject *project);
const PlatinumStorage *platinum_project_get_storage (ItemProject *project);

G_END_DECLS
