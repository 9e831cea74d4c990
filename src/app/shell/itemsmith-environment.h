/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes the program's own data, and that of the GTK it was built with, findable wherever it runs:
 * installed under any prefix, or in the build folder. Call it first of all. */
void itemsmith_environment_init (void);

/* The folder with samples/, icons/ and manual.html. */
const char *itemsmith_environment_get_data_folder (void);

G_END_DECLS
