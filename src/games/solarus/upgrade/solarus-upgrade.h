/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/ini/solarus-ini-project.h"
#include "model/core/item-check.h"

G_BEGIN_DECLS

/* Writes an item script of today's engine for each ini item, and their declarations, into @folder.
 * That is new, empty, or one of today's quests, which keeps all that it has. The report has what is
 * left to a person, or else the errors in the item file that stopped it. Faults in a quest's other
 * files do not. */
gboolean solarus_upgrade (SolarusIniProject *project,
                          const char *folder,
                          ItemBuildReport *report,
                          ItemJob *job,
                          GError **error);

/* ItemProjectClass.build: the same files. It also takes the folder of an earlier upgrade, as long
 * as nobody has changed the files that it would replace. */
gboolean solarus_upgrade_build (ItemProject *project,
                                const char *folder,
                                ItemFileSet *outputs,
                                GPtrArray *notes,
                                ItemJob *job,
                                GError **error);

G_END_DECLS
