/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The folder ../share/@name from the running program, which is there in the build folder and in an
 * installation wherever it has been moved. Failing that, a copy of @configured. */
char *item_installation_find (const char *name, const char *configured);

/* Binds the translations. Each program calls it first. */
void item_installation_bind_translations (void);

G_END_DECLS
