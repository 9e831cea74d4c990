/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"
#include "model/core/item-check.h"

G_BEGIN_DECLS

/* Where to package when the user has picked the folder @chosen: there if that is allowed, and else
 * in a folder inside it that is named after the mod. */
char *botw_package_dup_folder (BotwProject *project, const char *chosen);

/* Writes the mod, with its unsaved edits and a size table, into @folder as players install it: a
 * Cemu graphic pack for the Wii U, or an Atmosphère folder for the Switch.
 *
 * @folder must be new, empty, or an earlier package of this mod, which is replaced. @report gets
 * the errors that stopped it, or else what the user should know. */
gboolean botw_package (
  BotwProject *project, const char *folder, ItemBuildReport *report, ItemJob *job, GError **error);

G_END_DECLS
