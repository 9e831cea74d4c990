/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* BCML's archives are recognised only to tell the user what to do with them. */
#define BOTW_MOD_ARCHIVE_SUFFIX ".bnp"

/* ItemProjectClass.locate. A pack in a mod's layout has the mod's root, where its size table is. */
gboolean botw_locate (const char *path, char **root, char **entry);

/* The path, from @folder, of the file that holds a mod's shop data, or would hold it. NULL if
 * @folder is no mod. */
char *botw_locate_in_folder (const char *folder);

G_END_DECLS
