/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"
#include "games/solarus/relations/solarus-rules.h"

G_BEGIN_DECLS

/* Items in an ini file, alone or in a Solarus 0.9 quest. Building it upgrades it. */
#define SOLARUS_TYPE_INI_PROJECT (solarus_ini_project_get_type ())
G_DECLARE_FINAL_TYPE (SolarusIniProject, solarus_ini_project, SOLARUS, INI_PROJECT, SolarusProject)

/* The variants of all items together. */
#define SOLARUS_INI_MAX_TOTAL_VARIANTS 200000

/* In a quest, this reads the items' scripts for their abilities. */
SolarusRules *solarus_ini_project_make_rules (SolarusIniProject *self);

/* The life that a new game starts with and where that is said, or 0 if it is not. */
int
solarus_ini_project_read_max_life (SolarusIniProject *self, char **path, TextPosition *position);

/* Appends the findings on the item file alone. */
void solarus_ini_project_check_items (SolarusIniProject *self, GPtrArray *diagnostics);

G_END_DECLS
